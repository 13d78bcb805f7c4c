/**
 * The code that shares a JVM with the user's: it targets Java 8 and needs only the user's JMH.
 *
 * <p>{@link dev.benchgate.fork.Generator} and {@link dev.benchgate.fork.Driver} exchange plain
 * {@link java.io.DataOutput} values with {@code dev.benchgate.measure}. Both ends ship in one jar,
 * so the layouts have no version.
 *
 * <p>NullAway checks this package by name, because Java 8 cannot read {@code @NullMarked}.
 */
package dev.benchgate.fork;
