package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.code.CompilationResult;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.code.site.Call;
import jdk.vm.ci.code.site.Infopoint;
import jdk.vm.ci.hotspot.HotSpotReferenceMap;
import jdk.vm.ci.meta.JavaMethod;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.hotspot.PerfMap;

import java.util.Arrays;
import java.util.HexFormat;

/**
 * Tells the tools what Graal has installed, in the file that {@code rvi.code.log} names. Each
 * kernel gets a line as in a perf map. The methods that {@code rvi.code.of} names, as {@code
 * Class::name}, also get a line with their code, after one for each note on it.
 */
final class CodeLog {

    private static final String LISTED = System.getProperty("rvi.code.of", "");

    /** The place of a kernel in a method. */
    static final class KernelPlace extends CompilationResult.CodeAnnotation {
        private final String name;
        private final int bytes;

        KernelPlace(String name, int start, int end) {
            super(start);
            this.name = name;
            this.bytes = end - start;
        }

        @Override
        @SuppressWarnings("EqualsHashCode") // Graal's own hashCode is final.
        public boolean equals(@Nullable Object other) {
            return this == other;
        }
    }

    private CodeLog() {}

    static synchronized void add(
            ResolvedJavaMethod method, CompilationResult result, InstalledCode code) {
        if (!PerfMap.isWanted()) {
            return;
        }
        StringBuilder text = new StringBuilder();
        boolean listed = !LISTED.isEmpty() && method.format("%H::%n").equals(LISTED);
        for (CompilationResult.CodeAnnotation annotation : result.getCodeAnnotations()) {
            if (annotation instanceof KernelPlace kernel) {
                text.append(
                        PerfMap.line(
                                code.getStart() + kernel.getPosition(),
                                kernel.bytes,
                                "rvi " + kernel.name));
                if (listed) {
                    note(text, kernel.getPosition(), "kernel " + kernel.name);
                    note(text, kernel.getPosition() + kernel.bytes, "end of " + kernel.name);
                }
            }
        }
        if (listed) {
            list(text, method, result, code);
        }
        PerfMap.append(text.toString());
    }

    private static void list(
            StringBuilder text,
            ResolvedJavaMethod method,
            CompilationResult result,
            InstalledCode code) {
        for (CompilationResult.CodeMark mark : result.getMarks()) {
            note(text, mark.pcOffset, mark.id.getName());
        }
        for (Infopoint point : result.getInfopoints()) {
            if (point instanceof Call call) {
                note(text, call.pcOffset + call.size, describe(point));
            } else {
                note(text, point.pcOffset, describe(point));
            }
        }
        byte[] bytes = Arrays.copyOf(code.getCode(), result.getTargetCodeSize());
        String entry =
                result.getEntryBCI() < 0 ? "" : ", entered at bytecode " + result.getEntryBCI();
        text.append("code ").append(HexFormat.of().formatHex(bytes));
        text.append(' ').append(method.format("%H.%n(%p)")).append(entry).append('\n');
    }

    private static String describe(Infopoint point) {
        StringBuilder text = new StringBuilder("infopoint ").append(point.reason);
        if (point instanceof Call call && call.target instanceof JavaMethod callee) {
            text.append(" of ").append(callee.format("%h.%n"));
        }
        if (point.debugInfo != null) {
            for (BytecodePosition at = point.debugInfo.getBytecodePosition();
                    at != null;
                    at = at.getCaller()) {
                text.append(" in ").append(at.getMethod().format("%h.%n@")).append(at.getBCI());
            }
            if (point.debugInfo.getReferenceMap() instanceof HotSpotReferenceMap references) {
                text.append(", objects in ").append(references);
            }
        }
        return text.toString();
    }

    private static void note(StringBuilder text, int offset, String note) {
        text.append("note ").append(offset).append(' ').append(note).append('\n');
    }
}
