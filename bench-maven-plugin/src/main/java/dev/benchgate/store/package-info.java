/** The files that the plugin writes and reads as data: versioned JSON, and the stored baseline. */
@NullMarked
package dev.benchgate.store;

import org.jspecify.annotations.NullMarked;
