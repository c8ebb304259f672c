/**
 * What the tools run inside the riscv64 JVM. It uses nothing but the JDK, so that it works in every
 * mode and starts quickly under emulation.
 */
package org.riscv.intrinsics.tools.guest;
