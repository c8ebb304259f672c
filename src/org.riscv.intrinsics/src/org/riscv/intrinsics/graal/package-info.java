/** The JVMCI compiler of mode {@code graal}: its plugins, and when it compiles what. */
@NullMarked
package org.riscv.intrinsics.graal;

import org.jspecify.annotations.NullMarked;
