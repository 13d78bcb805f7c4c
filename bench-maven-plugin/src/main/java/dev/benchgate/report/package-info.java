/** One view of a run, and its renderings for the console and for Markdown. */
@NullMarked
package dev.benchgate.report;

import org.jspecify.annotations.NullMarked;
