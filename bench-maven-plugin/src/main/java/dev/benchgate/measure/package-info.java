/** Generates JMH's harness, starts the measured JVMs and lets them take turns. */
@NullMarked
package dev.benchgate.measure;

import org.jspecify.annotations.NullMarked;
