/**
 * Folds the flat statements of stubs into functions and loops, along the Java methods that emitted
 * them. The folded code emits just what the flat code does.
 */
@NullMarked
package org.riscv.intrinsics.tools.export.fold;

import org.jspecify.annotations.NullMarked;
