/** The records and units that all other packages share. */
@NullMarked
package dev.benchgate.model;

import org.jspecify.annotations.NullMarked;
