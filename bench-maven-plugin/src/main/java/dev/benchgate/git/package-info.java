/** Asks the git command line about the project's repository. */
@NullMarked
package dev.benchgate.git;

import org.jspecify.annotations.NullMarked;
