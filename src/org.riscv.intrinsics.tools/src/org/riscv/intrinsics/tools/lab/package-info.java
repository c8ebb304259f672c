/**
 * The kernel lab's commands. They generate a kernel on the host and run it in a small riscv64
 * program, with no emulated JVM. The packages below, each of which uses only earlier ones:
 *
 * <ul>
 *   <li>{@code harness}: the riscv64 program, and the probes that trace a kernel;
 *   <li>{@code call}: a case's buffers and registers, laid out for the harness;
 *   <li>{@code check} and {@code cost}: the verdicts and the figures.
 * </ul>
 */
package org.riscv.intrinsics.tools.lab;
