/** Statistics as pure functions of numbers, so that recorded runs can be replayed through them. */
@NullMarked
package dev.benchgate.stats;

import org.jspecify.annotations.NullMarked;
