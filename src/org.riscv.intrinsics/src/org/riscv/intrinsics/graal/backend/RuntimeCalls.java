package org.riscv.intrinsics.graal.backend;

import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaMethod;

/**
 * The Java method that hooks call to allocate, since Graal's snippets are slow to set up.
 *
 * <p>It must stay interpreted. If a callee's compiled code is retired during a call, HotSpot looks
 * for the callee in the caller's bytecode, and this call has none.
 */
final class RuntimeCalls {
    private RuntimeCalls() {}

    static ResolvedJavaMethod newBytes(MetaAccessProvider metaAccess) {
        try {
            HotSpotResolvedJavaMethod method =
                    (HotSpotResolvedJavaMethod)
                            metaAccess.lookupJavaMethod(
                                    RuntimeCalls.class.getDeclaredMethod("newBytes", int.class));
            method.setNotInlinableOrCompilable();
            return method;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("newBytes", e);
        }
    }

    static byte[] newBytes(int length) {
        return new byte[length];
    }
}
