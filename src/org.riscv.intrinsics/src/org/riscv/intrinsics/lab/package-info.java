/** The words in which an algorithm tells the tools how to check and compare it. */
@NullMarked
package org.riscv.intrinsics.lab;

import org.jspecify.annotations.NullMarked;
