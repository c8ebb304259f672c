package org.riscv.intrinsics.graal.backend;

import org.riscv.intrinsics.asm.Cpu;

/**
 * What the back end needs to know beyond Graal's own configuration.
 *
 * @param stateOffset where an {@code nmethod} keeps the byte that is 0 while it is in use
 */
public record Platform(Cpu cpu, int stateOffset) {}
