/** Child processes, and the lock that keeps two builds from measuring at once. */
@NullMarked
package dev.benchgate.process;

import org.jspecify.annotations.NullMarked;
