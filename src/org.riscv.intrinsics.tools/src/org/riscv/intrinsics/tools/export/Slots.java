package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import org.riscv.intrinsics.binding.Flag;

import java.util.List;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The edits by which a patched HotSpot makes the stubs, in place of its own, and has room for them.
 */
final class Slots {
    private static final String GENERATOR = JdkTree.RISCV + "stubGenerator_riscv.cpp";
    private static final String SIZES = JdkTree.RISCV + "stubDeclarations_riscv.hpp";
    static final String DECLARATIONS = "src/hotspot/share/runtime/stubDeclarations.hpp";

    /** A size is in a header that all of HotSpot reads, so it should seldom change. */
    private static final int GRAIN = 32 * 1024;

    /** More than the checksums take. */
    private static final int FAULT_ROWS = 8;

    private final JdkTree tree;

    Slots(JdkTree tree) {
        this.tree = tree;
    }

    private MatchResult declaration(PatchedStub stub) {
        return tree.find(
                DECLARATIONS,
                "do_entry\\((\\w+),[\\s\\\\]*(\\w+),[\\s\\\\]*" + stub.routine() + ",");
    }

    boolean isOfC2(PatchedStub stub) {
        return declaration(stub).group(1).equals("compiler");
    }

    /** The C++ for its id. */
    String idOf(PatchedStub stub) {
        String start =
                tree.read(GENERATOR).contains("StubGenStubId::")
                        ? "StubGenStubId::"
                        : "StubId::stubgen_";
        return start + declaration(stub).group(2) + "_id";
    }

    void fill(List<PatchedStub> stubs) {
        tree.insert(
                GENERATOR, "^#include \"interpreter/", "#include \"" + FamilyFile.HEADER + "\"\n");
        stubs.forEach(this::removeOwn);
        stubs.stream()
                .collect(groupingBy(stub -> declaration(stub).group(1), TreeMap::new, toList()))
                .forEach(this::fill);
        if (stubs.stream().anyMatch(stub -> stub.binding().readsOffHeap())) {
            enlarge(GENERATOR, "UnsafeMemoryAccess::create_table\\(", FAULT_ROWS);
        }
    }

    private void fill(String blob, List<PatchedStub> stubs) {
        StringBuilder lines = new StringBuilder();
        for (PatchedStub stub : stubs) {
            String fill =
                    "StubRoutines::_%1$s = GeneratedStubs::generate_%1$s(this);"
                            .formatted(stub.routine());
            String flag = stub.flag().name();
            lines.append(
                    flag.equals(Flag.INLINE_NATIVES)
                            ? "    " + fill + "\n"
                            : "    if (%s) {\n      %s\n    }\n".formatted(flag, fill));
        }
        String text =
                isOfC2(stubs.getFirst())
                        ? "#ifdef COMPILER2\n" + lines + "#endif // COMPILER2\n"
                        : lines.toString();
        tree.section(
                GENERATOR,
                "^  void generate_" + blob + "_stubs\\(\\) \\{\\n(?:.*\\n)*?(?<at>)(?=  }\\n)",
                blob + " stubs",
                text);
        int room = stubs.stream().mapToInt(PatchedStub::room).sum();
        enlarge(SIZES, "do_arch_blob\\(" + blob + ", ", Math.ceilDiv(room, GRAIN) * GRAIN);
    }

    /** Puts a term before a sum, in place of an earlier export's. */
    private void enlarge(String file, String before, int more) {
        MatchResult found = tree.find(file, before + "((?:/\\* generated \\*/ \\d+ \\+ )?)\\d");
        tree.replace(file, found.start(1), found.end(1), "/* generated */ " + more + " + ");
    }

    /**
     * HotSpot's own generator would run once the flag is on, whatever the CPU. Its whole block
     * goes, unless that also fills a slot which is no stub's.
     */
    private void removeOwn(PatchedStub stub) {
        String line = "      StubRoutines::_" + stub.routine() + " *=(?! GeneratedStubs).*;\\n";
        String others = "(?:      .*\\n)*";
        Matcher block =
                Pattern.compile(
                                "(?m)^    if \\(.*\\) \\{\\n"
                                        + others
                                        + "("
                                        + line
                                        + ")"
                                        + others
                                        + "    }\\n\\n?")
                        .matcher(tree.read(GENERATOR));
        if (block.find()) {
            boolean isLast = block.group().split("StubRoutines::_\\w+ *=", -1).length == 2;
            tree.replace(GENERATOR, block.start(isLast ? 0 : 1), block.end(isLast ? 0 : 1), "");
        }
        if (Pattern.compile("StubRoutines::_" + stub.routine() + "\\s*=(?! GeneratedStubs)")
                .matcher(tree.read(GENERATOR))
                .find()) {
            throw tree.misfit(
                    GENERATOR,
                    "it fills the slot " + stub.routine() + " in a way that rvi does not know");
        }
    }
}
