/**
 * The only code that needs native access, in a package of its own so that it alone can be given it.
 */
@NullMarked
package org.riscv.intrinsics.hotspot.ffi;

import org.jspecify.annotations.NullMarked;
