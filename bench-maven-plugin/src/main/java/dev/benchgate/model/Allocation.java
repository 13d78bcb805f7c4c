package dev.benchgate.model;

/** The bytes that one operation allocates. */
public record Allocation(double bytes) {}
