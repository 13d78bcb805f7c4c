/** Decides which verdicts fail the build. */
@NullMarked
package dev.benchgate.gate;

import org.jspecify.annotations.NullMarked;
