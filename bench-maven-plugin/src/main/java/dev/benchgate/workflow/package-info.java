/** The use cases, free of Maven: {@link Check}, {@link Save} and {@link Listing}. */
@NullMarked
package dev.benchgate.workflow;

import org.jspecify.annotations.NullMarked;
