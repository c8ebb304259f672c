package org.riscv.intrinsics.kernel;

import java.util.List;

/** A choice that a generator leaves open to tuning, and the value that it was generated with. */
public record Parameter(String name, int value, List<Integer> candidates) {}
