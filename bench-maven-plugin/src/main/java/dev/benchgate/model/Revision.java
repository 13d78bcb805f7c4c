package dev.benchgate.model;

import org.jspecify.annotations.Nullable;

/**
 * Where in version control some code came from.
 *
 * @param branch null on a detached head
 * @param dirty whether the working tree had uncommitted changes
 */
public record Revision(String commit, @Nullable String branch, boolean dirty) {}
