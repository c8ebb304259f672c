package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.JdkField;

/**
 * Finds the JDK's private classes and members, and says which is missing when a JDK has changed.
 */
final class JdkMembers {
    private JdkMembers() {}

    /** The class, initialised. */
    static Class<?> type(String className) {
        try {
            return Class.forName(className, true, null);
        } catch (ClassNotFoundException e) {
            throw new PermanentBailoutException(e, "this JDK has no class %s", className);
        }
    }

    static ResolvedJavaField field(MetaAccessProvider metaAccess, JdkField field) {
        try {
            return metaAccess.lookupJavaField(field.find());
        } catch (Declined e) {
            throw new PermanentBailoutException(e, "%s", e.getMessage());
        }
    }

    static ResolvedJavaMethod method(MetaAccessProvider metaAccess, Hook hook) {
        ResolvedJavaType type = metaAccess.lookupJavaType(type(hook.className()));
        for (ResolvedJavaMethod method : type.getDeclaredMethods()) {
            if (hook.is(method.getName(), method.getSignature().toMethodDescriptor())) {
                return method;
            }
        }
        throw new PermanentBailoutException(
                "this JDK has no method %s.%s%s",
                hook.className(), hook.methodName(), hook.descriptor());
    }
}
