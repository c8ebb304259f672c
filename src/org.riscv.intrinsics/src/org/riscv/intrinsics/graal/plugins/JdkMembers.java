package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.riscv.intrinsics.hotspot.Hook;

import java.util.List;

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

    static ResolvedJavaField field(ResolvedJavaType type, String name, JavaKind kind) {
        for (ResolvedJavaField[] fields :
                List.of(type.getInstanceFields(true), type.getStaticFields())) {
            for (ResolvedJavaField field : fields) {
                if (field.getName().equals(name) && field.getJavaKind() == kind) {
                    return field;
                }
            }
        }
        throw new PermanentBailoutException(
                "this JDK has no %s field %s.%s", kind, type.toJavaName(), name);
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
