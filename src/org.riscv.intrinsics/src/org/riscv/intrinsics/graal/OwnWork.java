package org.riscv.intrinsics.graal;

import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.hotspot.HotSpotVMConfigAccess;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.runtime.JVMCICompiler;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Keeps the compiler from compiling itself. Its own classes go straight to C1's fastest tier. But
 * it also makes hundreds of the JDK's methods hot, so a request for one of those counts only if it
 * was made while Graal was idle. What the program really runs is soon asked for again.
 */
final class OwnWork {
    /**
     * One may be chance, once Graal has taken a method past the threshold. The wait also lets the
     * program's own callers go first, which mostly inline it.
     */
    private static final int REQUESTS = 3;

    private final HotSpotJVMCIRuntime jvmci;
    private final HotSpotResolvedJavaMethod anyMethod;
    private final boolean isBatch;

    /** HotSpot numbers its requests as it makes them. */
    private final BitSet madeWhileBusy = new BitSet();

    /** By a hash of each method. Those that collide are only compiled sooner. */
    private final byte[] asked = new byte[65_521];

    private int workers;
    private int since;

    OwnWork(HotSpotJVMCIRuntime jvmci, HotSpotVMConfigAccess config) {
        this.jvmci = jvmci;
        this.isBatch = !config.getFlag("BackgroundCompilation", Boolean.class);
        ResolvedJavaType any =
                jvmci.getHostJVMCIBackend().getMetaAccess().lookupJavaType(Object.class);
        this.anyMethod = (HotSpotResolvedJavaMethod) any.getDeclaredConstructors()[0];
        leaveToC1(jvmci, List.of());
        // So far only the JVM and JVMCI have run.
        madeWhileBusy.set(0, nextNumber());
    }

    /** Takes Graal's modules, and adds JVMCI's and this one. */
    static void leaveToC1(HotSpotJVMCIRuntime jvmci, List<Module> modules) {
        List<Module> all = new ArrayList<>(modules);
        all.add(jvmci.getClass().getModule());
        all.add(OwnWork.class.getModule());
        jvmci.excludeFromJVMCICompilation(all.toArray(new Module[0]));
    }

    synchronized void begin() {
        if (workers++ == 0) {
            since = nextNumber();
        }
    }

    synchronized void end() {
        if (--workers == 0) {
            madeWhileBusy.set(since, nextNumber());
        }
    }

    private int nextNumber() {
        return anyMethod.allocateCompileId(JVMCICompiler.INVOCATION_ENTRY_BCI);
    }

    /** Whether to wait until HotSpot asks again, which it does every thousand calls or so. */
    synchronized boolean defers(HotSpotCompilationRequest request, boolean awaited) {
        int number = request.getId();
        HotSpotResolvedJavaMethod method = request.getMethod();
        if (request.getJvmciEnv() == 0
                || jvmci.getMirror(method.getDeclaringClass()).getModule()
                        != Object.class.getModule()) {
            return false;
        }
        if (!awaited && (isBatch || madeWhileBusy.get(number) || (workers > 0 && number > since))) {
            return true;
        }
        int slot = Math.floorMod(method.hashCode(), asked.length);
        asked[slot] = (byte) Math.min(asked[slot] + 1, REQUESTS);
        return asked[slot] < REQUESTS;
    }
}
