/** Where a baseline comes from, and when a run may store one. */
@NullMarked
package dev.benchgate.baseline;

import org.jspecify.annotations.NullMarked;
