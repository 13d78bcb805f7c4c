/** Works out what differs between the sides, and so what has to be measured. */
@NullMarked
package dev.benchgate.impact;

import org.jspecify.annotations.NullMarked;
