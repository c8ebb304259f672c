package org.riscv.intrinsics.api.graal;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.api.Diagnostics;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

import javax.management.JMException;

/** Which hooks have top-tier code, by the JVM's own list. */
final class CompiledHooks {
    private static final int MAX_ROUNDS = 150;

    private CompiledHooks() {}

    /** The compile id of each hook's top-tier code that is in use. */
    static Map<String, String> ids() throws JMException {
        Map<String, String> ids = new TreeMap<>();
        for (String line : Diagnostics.run("compilerCodelist").split("\n")) {
            String[] words = line.split(" ");
            for (String hook : all()) {
                if (words.length > 3
                        && words[1].equals("4")
                        && words[2].equals("0")
                        && words[3].equals(hook)) {
                    ids.put(hook, words[0]);
                }
            }
        }
        return ids;
    }

    static Set<String> all() {
        Set<String> hooks = new TreeSet<>();
        Catalog.intrinsics()
                .forEach(one -> one.hooks().forEach(hook -> hooks.add(hook.toString())));
        return hooks;
    }

    /** Repeats some work until the hook has top-tier code. */
    static void heat(String hook, Runnable work) throws JMException, InterruptedException {
        for (int round = 0; !ids().containsKey(hook); round++) {
            FrameProbes.require(round < MAX_ROUNDS, hook + " was not compiled");
            for (int i = 0; i < 20_000; i++) {
                work.run();
            }
            Thread.sleep(1000);
        }
    }
}
