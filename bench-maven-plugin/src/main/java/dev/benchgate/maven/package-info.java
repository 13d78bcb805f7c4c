/** The goals, and the only code that knows Maven. */
@NullMarked
package dev.benchgate.maven;

import org.jspecify.annotations.NullMarked;
