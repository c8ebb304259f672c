package org.riscv.intrinsics.graal;

import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;

import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.hotspot.VmStructs;

import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Graal, as seen from outside its class loader. */
public interface Pipeline {
    /** What it needs of {@code libjvm.so}. */
    static List<String> symbols() {
        List<String> names = new ArrayList<>(FaultTable.SYMBOLS);
        names.addAll(VmStructs.SYMBOLS);
        names.addAll(CodeCache.SYMBOLS);
        return names;
    }

    static CompilationRequestResult leftToC1() {
        return HotSpotCompilationRequestResult.failure("rvi leaves it to C1", false);
    }

    /**
     * Installs every intrinsic. A native hook takes effect only in its callers, so those are
     * compiled too if their class, by JVMCI's name, is selected.
     */
    void installAll(Predicate<String> selected);

    /** Serves one of HotSpot's requests: if not selected, only where a kernel depends on it. */
    CompilationRequestResult compile(HotSpotCompilationRequest request, boolean selected);

    /** Compiles a method that may never have run, and makes the result its code. */
    InstalledCode compileAtOnce(Executable method);
}
