/** Classes that the JDK's own code calls. The agent defines them in the boot loader. */
@NullMarked
package org.riscv.intrinsics.c2.boot;

import org.jspecify.annotations.NullMarked;
