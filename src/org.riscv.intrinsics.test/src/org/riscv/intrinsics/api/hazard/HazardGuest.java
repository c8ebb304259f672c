package org.riscv.intrinsics.api.hazard;

import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.runtime.JVMCI;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Map;

/** What {@link HazardTest} runs: every hazard, once the callers of the intrinsics are compiled. */
public final class HazardGuest {
    static final String DEOPTIMISED = "DEOPTIMISED: ";

    /** Its argument says what it runs on. */
    enum Jvm {
        STOCK,
        STUBS,
        GRAAL
    }

    private HazardGuest() {}

    public static void main(String[] args) throws Exception {
        Jvm jvm = Jvm.valueOf(args[0]);
        for (Work work : Work.values()) {
            ByteBuffer data = work.input(64);
            Work.Session session = work.open(64);
            for (int i = 0; i < 300; i++) {
                session.update(data);
            }
        }
        for (Hazard hazard : Hazard.values()) {
            System.out.println(hazard.results(jvm == Jvm.STOCK));
        }
        if (jvm == Jvm.GRAAL) {
            Hooks.deoptimiseMidCall();
        }
    }

    /** Mode graal's own record of its code, through which a test can throw that code away. */
    private static final class Hooks {
        /** Part of the name of each hook that cuts its input. */
        static final Map<Work, String> CHUNKED =
                Map.ofEntries(
                        Map.entry(Work.CRC32_ARRAY, "CRC32.updateBytes("),
                        Map.entry(Work.CRC32_BUFFER, "CRC32.updateByteBuffer("),
                        Map.entry(Work.CRC32C_ARRAY, "CRC32C.updateBytes("),
                        Map.entry(Work.CRC32C_BUFFER, "CRC32C.updateDirectByteBuffer("),
                        Map.entry(Work.ADLER32_ARRAY, "Adler32.update([B"),
                        Map.entry(Work.ADLER32_BUFFER, "Adler32.update(Ljava"),
                        Map.entry(Work.ECB_ENCRYPT, "implECBEncrypt"),
                        Map.entry(Work.ECB_DECRYPT, "implECBDecrypt"),
                        Map.entry(Work.MD5, "implCompressMultiBlock0"),
                        Map.entry(Work.GHASH, "GHASH.processBlocks"),
                        Map.entry(Work.CHACHA20_TRANSFORM, "chaCha20Transform"),
                        Map.entry(Work.POLY1305, "processMultipleBlocks"));

        /** At a poll between chunks, the interpreter must be able to finish the call. */
        static void deoptimiseMidCall() throws Exception {
            Object installer = read(JVMCI.getRuntime().getCompiler(), "installer");
            Method installAll = installer.getClass().getDeclaredMethod("installAll");
            installAll.setAccessible(true);
            Map<?, ?> installed = (Map<?, ?>) read(installer, "installed");
            for (Map.Entry<?, ?> hook : Map.copyOf(installed).entrySet()) {
                for (Work work : Work.values()) {
                    if (hook.getKey().toString().contains(CHUNKED.getOrDefault(work, "no hook"))) {
                        MidCall.interrupt(
                                work,
                                Hazard.longFor(work),
                                () -> ((InstalledCode) installed.get(hook.getKey())).invalidate(),
                                () -> {
                                    // Code that was invalidated by hand still calls itself valid.
                                    installed.remove(hook.getKey());
                                    installAll.invoke(installer);
                                });
                        System.out.println(DEOPTIMISED + work);
                    }
                }
            }
        }

        private static Object read(Object owner, String name) throws ReflectiveOperationException {
            Field field = owner.getClass().getDeclaredField(name);
            field.setAccessible(true);
            return field.get(owner);
        }
    }
}
