/** Replays recorded turns through the warm-up rule and the statistics. */
@NullMarked
package dev.benchgate.replay;

import org.jspecify.annotations.NullMarked;
