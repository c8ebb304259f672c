package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.Board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The C++ that turns the stubs' flags on and fills their slots. It runs after HotSpot's own, so
 * that on a CPU which the stubs don't suit the JDK behaves as it did.
 */
record Registration(List<ExportedStub> stubs, Cpu cpu) {

    SourceFile stubsFile() {
        long guarded = stubs.stream().filter(stub -> stub.binding().readsOffHeap()).count();
        return new SourceFile(
                "rvi_stubs_riscv.hpp",
                """

                // Stubs for JDK 25, generated for %s.
                // They are for your own or a downstream JDK: OpenJDK accepts no model-written code.
                //
                // Copy the exported files to src/hotspot/cpu/riscv, and there:
                //
                // vm_version_riscv.cpp
                //   after the includes:                  #include "rvi_flags_riscv.hpp"
                //   last in VM_Version::initialize():    RviFlags::enable();
                // stubGenerator_riscv.cpp
                //   after the includes:                  #include "rvi_flags_riscv.hpp"
                //   before generate_initial_stubs():     #include "rvi_stubs_riscv.hpp"
                //   last in generate_initial_stubs():    generate_rvi_initial_stubs();
                //   last in generate_compiler_stubs():   generate_rvi_compiler_stubs();
                // stubDeclarations_riscv.hpp
                //   to the size in do_arch_blob(initial, ...), add %d
                //   to the size in do_arch_blob(compiler, ...), add %d
                %s
                #pragma push_macro("__")
                #undef __
                #define __ _masm->
                %s#pragma pop_macro("__")

                  void generate_rvi_initial_stubs() {
                %s%s  }

                  void generate_rvi_compiler_stubs() {
                %s%s  }
                """
                        .formatted(
                                cpu.isa(),
                                room("initial"),
                                room("compiler"),
                                javaEdit(),
                                each(stubs, stub -> "#include \"" + stub.fileName() + "\"\n"),
                                UnsafeAccess.enlargement(guarded),
                                each(in("initial"), Registration::slot),
                                withdrawals(),
                                each(in("compiler"), Registration::slot)));
    }

    SourceFile flagsFile() {
        return new SourceFile(
                "rvi_flags_riscv.hpp",
                """

                #ifndef CPU_RISCV_RVI_FLAGS_RISCV_HPP
                #define CPU_RISCV_RVI_FLAGS_RISCV_HPP

                #include "memory/allStatic.hpp"
                #include "runtime/globals.hpp"
                #include "runtime/globals_extension.hpp"

                #include <unistd.h>

                #ifndef COMPILER2
                #error "these stubs need a JVM with C2"
                #endif

                // Vector code is fast at one VLEN only, which MaxVectorSize gives in bytes.
                class RviFlags : AllStatic {
                  // HotSpot does not look for every extension, so ask Linux (6.8 or later) itself.
                  static bool hwprobe_has(int bit) {
                    const long riscv_hwprobe = 258;
                    const int64_t ima_ext_0 = 4;
                    int64_t pair[2] = {ima_ext_0, 0};
                    return syscall(riscv_hwprobe, pair, 1L, 0L, 0L, 0L) == 0 &&
                           pair[0] == ima_ext_0 && ((pair[1] >> bit) & 1) != 0;
                  }

                 public:
                %s  // A flag that is on the command line is left alone.
                  static void enable() {
                %s  }
                };

                #endif // CPU_RISCV_RVI_FLAGS_RISCV_HPP
                """
                        .formatted(
                                each(stubs, Registration::guard), each(stubs, Registration::flag)));
    }

    private List<ExportedStub> in(String blob) {
        return stubs.stream().filter(stub -> stub.blob().equals(blob)).toList();
    }

    private int room(String blob) {
        return in(blob).stream().mapToInt(ExportedStub::room).sum();
    }

    private String javaEdit() {
        return ChunkedCall.of(ExportedStub.callersOf(stubs)).isEmpty()
                ? ""
                : """
                //
                // Then run this in the JDK's top folder, or one long call will hold up every safepoint:
                //   java src/hotspot/cpu/riscv/%s .
                """
                        .formatted(JavaEditor.FILE);
    }

    /** Empties the slots that a flag makes HotSpot fill with code that the CPU may not run. */
    private String withdrawals() {
        List<Flag> flags = stubs.stream().map(ExportedStub::flag).toList();
        StringBuilder text = new StringBuilder();
        for (Map.Entry<Stub, List<Intrinsic>> slot : Catalog.stubs().entrySet()) {
            Stub stub = slot.getKey();
            if (!stub.ownStubNeeds().isEmpty()
                    && flags.contains(slot.getValue().getFirst().flag())) {
                text.append(withdrawal(stub));
            }
        }
        return text.toString();
    }

    private static String withdrawal(Stub stub) {
        return """
            if (!%s) { // HotSpot makes its own whenever the flag is on.
              StubRoutines::_%s = nullptr;
            }
        """
                .formatted(stub.ownStubNeeds(), stub.routine());
    }

    private static String slot(ExportedStub exported) {
        String routine = exported.stub().routine();
        return """
            if (%s && RviFlags::%s()) {
              StubRoutines::_%s = %s();
            }
        """
                .formatted(exported.flag().name(), exported.guard(), routine, exported.generator());
    }

    private static String flag(ExportedStub exported) {
        List<String> masters = exported.flag().masters();
        String allowed = each(masters, " &&\n        (%1$s || FLAG_IS_DEFAULT(%1$s))"::formatted);
        String enabled = each(masters, "\n      FLAG_SET_DEFAULT(%s, true);"::formatted);
        return """
            if (%1$s() && FLAG_IS_DEFAULT(%2$s)%3$s) {
              FLAG_SET_DEFAULT(%2$s, true);%4$s
            }
        """
                .formatted(exported.guard(), exported.flag().name(), allowed, enabled);
    }

    private static String guard(ExportedStub exported) {
        Cpu needs = exported.needs();
        List<String> tests = new ArrayList<>();
        needs.extensions().forEach(extension -> tests.add(test(extension, needs)));
        if (needs.fastMisaligned()) {
            tests.add("!AvoidUnalignedAccesses && UseUnalignedAccesses");
        }
        String all = tests.isEmpty() ? "true" : String.join(" &&\n           ", tests);
        return "  static bool %s() {\n    return %s;\n  }\n\n".formatted(exported.guard(), all);
    }

    /**
     * HotSpot's flags for vector crypto are experimental and start off, so only a user's "no"
     * counts.
     */
    private static String test(Extension extension, Cpu needs) {
        String probed =
                "hwprobe_has(%d /* %s */)"
                        .formatted(Board.hwprobeBit(extension), extension.isaName());
        return switch (extension) {
            case ZBA -> "UseZba";
            case ZBB -> "UseZbb";
            case ZBS -> "UseZbs";
            case V -> "UseRVV && MaxVectorSize == " + needs.vlenb();
            case ZBC, ZICOND, ZKT, ZVKB, ZVKG, ZVKT -> probed;
            case ZVBB -> probed + " && (UseZvbb || FLAG_IS_DEFAULT(UseZvbb))";
            case ZVBC -> probed + " && (UseZvbc || FLAG_IS_DEFAULT(UseZvbc))";
            case ZVKNED, ZVKNHB -> probed + " && (UseZvkn || FLAG_IS_DEFAULT(UseZvkn))";
        };
    }

    private static <T> String each(List<T> some, Function<T, String> text) {
        return some.stream().map(text).collect(joining());
    }
}
