package org.riscv.intrinsics.c2;

import jdk.internal.misc.CDS;
import jdk.internal.misc.VM;

import org.riscv.intrinsics.hotspot.Log;

/**
 * {@code -javaagent} adds a module, and so makes HotSpot drop an AOT cache that was made without
 * it. That happens before any agent runs, so all that is left to do is to name the remedy.
 */
final class AotCache {
    private static final String CACHE = "-XX:AOTCache=";
    private static final String AGENT = "-javaagent:";

    private AotCache() {}

    static void reportIfDropped() {
        String cache = null;
        boolean byJavaAgent = false;
        boolean off = false;
        for (String argument : VM.getRuntimeArguments()) {
            if (argument.startsWith(CACHE)) {
                cache = argument.substring(CACHE.length());
            }
            byJavaAgent |= argument.startsWith(AGENT);
            off |= argument.equals("-XX:AOTMode=off");
        }
        if (cache != null && byJavaAgent && !off && !CDS.isUsingArchive()) {
            Log.warn(
                    "the JVM has dropped the AOT cache "
                            + cache
                            + "; to keep one that was made without an agent, write"
                            + " -agentlib:instrument= in place of "
                            + AGENT);
        }
    }
}
