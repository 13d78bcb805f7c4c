/** The machine that the build runs on. */
@NullMarked
package dev.benchgate.host;

import org.jspecify.annotations.NullMarked;
