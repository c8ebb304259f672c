/**
 * What this project knows of HotSpot and the JDK: the CPU, the JVM's options and symbols, the
 * hooks.
 */
@NullMarked
package org.riscv.intrinsics.hotspot;

import org.jspecify.annotations.NullMarked;
