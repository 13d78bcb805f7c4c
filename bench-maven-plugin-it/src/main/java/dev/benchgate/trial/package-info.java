/** A benchmark of the gate itself, against stock JMH. */
@NullMarked
package dev.benchgate.trial;

import org.jspecify.annotations.NullMarked;
