/**
 * Turns pairs of forks into verdicts. It starts no process, so recordings can stand in for forks.
 */
@NullMarked
package dev.benchgate.compare;

import org.jspecify.annotations.NullMarked;
