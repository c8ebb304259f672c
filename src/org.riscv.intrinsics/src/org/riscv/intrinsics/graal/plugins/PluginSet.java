package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;

import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects plugins for one CPU. */
final class PluginSet {
    private final InvocationPlugins plugins = new InvocationPlugins();
    private final Kernels kernels;

    private PluginSet(Kernels kernels) {
        this.kernels = kernels;
    }

    /** The plugins that one hook's compilation may use, so that no other intrinsic comes along. */
    static InvocationPlugins of(Hook hook, Kernels kernels) {
        PluginSet set = new PluginSet(kernels);
        switch (hook) {
            case CRC32_BYTE,
                    CRC32_ARRAY,
                    CRC32_BUFFER,
                    CRC32C_ARRAY,
                    CRC32C_BUFFER,
                    ADLER32_BYTE,
                    ADLER32_ARRAY,
                    ADLER32_BUFFER ->
                    ChecksumPlugins.register(set, hook);
            case CHACHA20_BLOCK, CHACHA20_TRANSFORM -> ChaCha20Plugins.register(set);
            case POLY1305 -> Poly1305Plugins.register(set);
            case GHASH, GCM -> GcmPlugins.register(set);
            case AES_ENCRYPT_BLOCK,
                    AES_DECRYPT_BLOCK,
                    ECB_ENCRYPT,
                    ECB_DECRYPT,
                    CBC_ENCRYPT,
                    CBC_DECRYPT,
                    CTR ->
                    AesPlugins.register(set, hook);
        }
        return set.plugins;
    }

    /** Whether the user has left an intrinsic on, for a hook that can reach another's method. */
    boolean isOn(Intrinsic intrinsic) {
        try {
            UserOptions.current().requireEnabled(intrinsic);
            return true;
        } catch (Declined e) {
            return false;
        }
    }

    /** Adds a plugin for a hook's own method. */
    void add(Hook hook, FastPath.Fallback fallback, Consumer<FastPath> body) {
        add(hook.className(), hook.methodName(), hook.descriptor(), fallback, body);
    }

    /** Adds a plugin for a method that a hook calls. */
    void add(String className, String name, String descriptor, Consumer<FastPath> body) {
        add(className, name, descriptor, FastPath.Fallback.INTERPRET, body);
    }

    private void add(
            String className,
            String name,
            String descriptor,
            FastPath.Fallback fallback,
            Consumer<FastPath> body) {
        Class<?> owner = JdkMembers.type(className);
        Class<?>[] parameters =
                MethodType.fromMethodDescriptorString(descriptor, null).parameterArray();
        List<Type> types = new ArrayList<>(List.of(parameters));
        try {
            if (!Modifier.isStatic(owner.getDeclaredMethod(name, parameters).getModifiers())) {
                types.addFirst(InvocationPlugin.Receiver.class);
            }
        } catch (NoSuchMethodException e) {
            throw new PermanentBailoutException(
                    e, "this JDK has no method %s.%s%s", className, name, descriptor);
        }
        plugins.register(
                owner, new KernelPlugin(name, types.toArray(new Type[0]), kernels, fallback, body));
    }
}
