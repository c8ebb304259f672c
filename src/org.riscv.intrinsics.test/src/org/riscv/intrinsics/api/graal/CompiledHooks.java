package org.riscv.intrinsics.api.graal;

import org.riscv.intrinsics.api.Diagnostics;
import org.riscv.intrinsics.hotspot.Hook;

import java.util.EnumMap;
import java.util.Map;

import javax.management.JMException;

/** Which hooks have top-tier code, by the JVM's own list. */
final class CompiledHooks {
    private static final int MAX_ROUNDS = 150;

    private CompiledHooks() {}

    /** The compile id of each hook's top-tier code that is in use. */
    static Map<Hook, String> ids() throws JMException {
        Map<Hook, String> ids = new EnumMap<>(Hook.class);
        for (String line : Diagnostics.run("compilerCodelist").split("\n")) {
            String[] words = line.split(" ");
            for (Hook hook : Hook.values()) {
                if (words.length > 3
                        && words[1].equals("4")
                        && words[2].equals("0")
                        && words[3].equals(nameOf(hook))) {
                    ids.put(hook, words[0]);
                }
            }
        }
        return ids;
    }

    private static String nameOf(Hook hook) {
        return hook.className() + "." + hook.methodName() + hook.descriptor();
    }

    /** Repeats some work until the hook has top-tier code. */
    static void heat(Hook hook, Runnable work) throws JMException, InterruptedException {
        for (int round = 0; !ids().containsKey(hook); round++) {
            FrameProbes.require(round < MAX_ROUNDS, hook + " was not compiled");
            for (int i = 0; i < 20_000; i++) {
                work.run();
            }
            Thread.sleep(1000);
        }
    }
}
