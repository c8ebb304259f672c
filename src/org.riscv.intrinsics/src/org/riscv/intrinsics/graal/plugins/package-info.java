/**
 * The invocation plugins that put kernels into the JDK's methods, and the parser that applies them.
 */
@NullMarked
package org.riscv.intrinsics.graal.plugins;

import org.jspecify.annotations.NullMarked;
