package org.riscv.intrinsics.graal.backend;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.MetaAccessProvider;

/**
 * The Java methods that compiled code calls where another back end would call into the VM.
 *
 * <p>They must stay interpreted. If a callee's compiled code is retired during a call, HotSpot
 * looks for the callee in the caller's bytecode, and these calls have none.
 */
final class RuntimeCalls {
    private RuntimeCalls() {}

    /** The {@code Method*} of one of them. */
    static Constant method(MetaAccessProvider metaAccess, String name, Class<?>... parameters) {
        try {
            HotSpotResolvedJavaMethod method =
                    (HotSpotResolvedJavaMethod)
                            metaAccess.lookupJavaMethod(
                                    RuntimeCalls.class.getDeclaredMethod(name, parameters));
            method.setNotInlinableOrCompilable();
            return method.getEncoding();
        } catch (NoSuchMethodException e) {
            throw new LinkageError(name, e);
        }
    }

    /** The interpreter polls for a safepoint when a method returns. */
    static void safepoint() {}

    static byte[] newBytes(int length) {
        return new byte[length];
    }
}
