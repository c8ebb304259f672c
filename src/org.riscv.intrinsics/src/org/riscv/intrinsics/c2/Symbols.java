package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.hotspot.LibJvm;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.VmStructs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The symbols of {@code libjvm.so} that the agent uses. Any of them may be missing. */
final class Symbols {
    static final String FIND_ID = "_ZN12vmIntrinsics7find_idEPKc";
    static final String IS_AVAILABLE = "_ZN12vmIntrinsics22is_intrinsic_availableE13vmIntrinsicID";
    static final String C2_SUPPORTS = "_ZN10C2Compiler22is_intrinsic_supportedE13vmIntrinsicID";
    static final String C1_SUPPORTS = "_ZN8Compiler22is_intrinsic_supportedE13vmIntrinsicID";
    static final String CONTROL_WORDS = "_ZL26vm_intrinsic_control_words";
    static final String C2_THREADS = "_ZN13CompileBroker9_c2_countE";
    static final String COMPILER_STUBS = ElfSymbols.stubField("compiler_stubs_code");
    static final String USE_JVMCI = "UseJVMCICompiler";
    static final String JNI_FUNCTIONS = "jni_NativeInterface";

    /**
     * In this order, they give the system the memory that the compilers are done with. Optional.
     */
    private static final List<String> FREE_MEMORY =
            List.of(
                    "_ZN16ChunkPoolCleaner4taskEv",
                    "_ZN2os16trim_native_heapEPNS_13size_change_tE");

    private final Map<String, ElfSymbols.Symbol> found;

    private Symbols(Map<String, ElfSymbols.Symbol> found) {
        this.found = found;
    }

    /** Those that this JVM has. What is in a JDK that rvi does not know may mean something else. */
    static Symbols find(Collection<Extras> extras) {
        List<String> names =
                new ArrayList<>(
                        List.of(
                                FIND_ID,
                                IS_AVAILABLE,
                                C2_SUPPORTS,
                                C1_SUPPORTS,
                                CONTROL_WORDS,
                                C2_THREADS,
                                COMPILER_STUBS,
                                USE_JVMCI,
                                JNI_FUNCTIONS));
        names.addAll(CompilerHold.C1_THRESHOLDS);
        names.addAll(CompilerHold.C2_THRESHOLDS);
        names.addAll(FREE_MEMORY);
        names.addAll(CodeCache.SYMBOLS);
        names.addAll(ProfilerGate.SYMBOLS);
        names.addAll(VmStructs.SYMBOLS);
        names.addAll(FaultTable.SYMBOLS);
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            names.add(intrinsic.flag().name());
            names.addAll(intrinsic.flag().masters());
        }
        for (Stub stub : Catalog.stubs().keySet()) {
            names.add(ElfSymbols.stubField(stub.routine()));
        }
        for (Extras own : extras) {
            for (String slot : own.slots()) {
                names.add(ElfSymbols.stubField(slot));
            }
        }
        try {
            if (!Jdk.isKnown()) {
                throw new Declined("rvi does not know JDK " + Jdk.RUNNING);
            }
            return new Symbols(LibJvm.loaded().symbols(List.copyOf(new HashSet<>(names))));
        } catch (Declined e) {
            Log.warn(e.getMessage() + ", so only some stubs are installed, and JNI leads to them");
            return new Symbols(Map.of());
        }
    }

    void freeMemory() {
        for (String function : FREE_MEMORY) {
            if (has(function)) {
                Native.call(address(function), 0);
            }
        }
    }

    Map<String, ElfSymbols.Symbol> all() {
        return found;
    }

    /** Whether it has a variable of this size. */
    boolean has(String name, int bytes) {
        return has(name) && symbol(name).size() == bytes;
    }

    boolean has(String name) {
        return found.containsKey(name);
    }

    long address(String name) {
        return symbol(name).address();
    }

    ElfSymbols.Symbol symbol(String name) {
        return Objects.requireNonNull(found.get(name), name);
    }
}
