/** The invocation plugins that put kernels into the JDK's methods. */
@NullMarked
package org.riscv.intrinsics.graal.plugins;

import org.jspecify.annotations.NullMarked;
