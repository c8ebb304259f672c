package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.hotspot.LibJvm;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.VmStructs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The symbols of {@code libjvm.so} that the agent uses. Finding them is the check of the JVM's
 * build.
 */
final class Symbols {
    static final String FIND_ID = "_ZN12vmIntrinsics7find_idEPKc";
    static final String IS_AVAILABLE = "_ZN12vmIntrinsics22is_intrinsic_availableE13vmIntrinsicID";
    static final String C2_SUPPORTS = "_ZN10C2Compiler22is_intrinsic_supportedE13vmIntrinsicID";
    static final String C1_SUPPORTS = "_ZN8Compiler22is_intrinsic_supportedE13vmIntrinsicID";
    static final String CONTROL_WORDS = "_ZL26vm_intrinsic_control_words";
    static final String C2_THREADS = "_ZN13CompileBroker9_c2_countE";
    static final String COMPILER_STUBS = ElfSymbols.stubField("compiler_stubs_code");
    static final String USE_JVMCI = "UseJVMCICompiler";
    static final String JAVA_VM = "main_vm";
    static final String GET_ENV = "jni_GetEnv";
    static final String FIND_CLASS = "jni_FindClass";
    static final String REGISTER_NATIVES = "jni_RegisterNatives";
    static final String PIN_ARRAY = "jni_GetPrimitiveArrayCritical";
    static final String UNPIN_ARRAY = "jni_ReleasePrimitiveArrayCritical";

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

    /** Declines unless every one is there, and each variable has the size that the agent writes. */
    static Symbols find(Collection<Extras> extras) throws Declined {
        Map<String, Integer> sizes = new LinkedHashMap<>();
        for (String name :
                List.of(
                        CodeCache.CREATE_BLOB,
                        FIND_ID,
                        IS_AVAILABLE,
                        C2_SUPPORTS,
                        C1_SUPPORTS,
                        CONTROL_WORDS,
                        JAVA_VM,
                        GET_ENV,
                        FIND_CLASS,
                        REGISTER_NATIVES,
                        PIN_ARRAY,
                        UNPIN_ARRAY)) {
            sizes.put(name, 0);
        }
        sizes.putAll(Map.of(C2_THREADS, Integer.BYTES, COMPILER_STUBS, Long.BYTES));
        for (List<String> flags : List.of(CompilerHold.C1_THRESHOLDS, CompilerHold.C2_THRESHOLDS)) {
            for (String flag : flags) {
                sizes.put(flag, Long.BYTES);
            }
        }
        addSlotsAndFlags(extras, sizes);
        List<String> names = new ArrayList<>(sizes.keySet());
        names.add(USE_JVMCI);
        names.addAll(FREE_MEMORY);
        names.addAll(VmStructs.SYMBOLS);
        names.addAll(FaultTable.SYMBOLS);
        LibJvm libjvm = LibJvm.loaded();
        Map<String, ElfSymbols.Symbol> found = libjvm.symbols(names);
        for (Map.Entry<String, Integer> wanted : sizes.entrySet()) {
            ElfSymbols.Symbol symbol = found.get(wanted.getKey());
            if (symbol == null || (wanted.getValue() != 0 && symbol.size() != wanted.getValue())) {
                throw new Declined(
                        libjvm.file()
                                + " is not a build that rvi knows: see its "
                                + wanted.getKey());
            }
        }
        return new Symbols(found);
    }

    private static void addSlotsAndFlags(Collection<Extras> extras, Map<String, Integer> sizes) {
        for (Map.Entry<Stub, List<Intrinsic>> stub : Catalog.stubs().entrySet()) {
            Flag flag = stub.getValue().getFirst().flag();
            sizes.put(ElfSymbols.stubField(stub.getKey().routine()), Long.BYTES);
            sizes.put(flag.name(), 1);
            for (String master : flag.masters()) {
                sizes.put(master, 1);
            }
        }
        for (Extras own : extras) {
            for (String slot : own.slots()) {
                sizes.put(ElfSymbols.stubField(slot), Long.BYTES);
            }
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

    VmStructs structs() {
        return new VmStructs(found);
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
