package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.groupingBy;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Format {@code patch}: all the edits of a JDK's source that put stubs into it, for every CPU. */
public final class Patch {
    public static final String FILE = "rvi-stubs.patch";

    private static final String ALL = "--all";
    private static final String CPU = "--cpu=";
    private static final String REQUEST = "// Exported for:";

    private final JdkTree tree;

    /** Names of kernels, and options, as {@code rvi export} would take them. */
    private final SortedSet<String> request = new TreeSet<>();

    /** It adds to what the tree already has from an export. */
    public Patch(JdkTree tree, List<String> kernels, boolean all, @Nullable String cpu) {
        this.tree = tree;
        request.addAll(kernels);
        request.addAll(all ? List.of(ALL) : List.of());
        request.addAll(cpu == null ? List.of() : List.of(CPU + Profile.parse(cpu).name()));
        tree.original(JdkTree.RISCV + FamilyFile.HEADER).ifPresent(this::alsoAsIn);
    }

    /** Whether the tree has had a patch applied. */
    public static boolean isIn(JdkTree tree) {
        return tree.original(JdkTree.RISCV + FamilyFile.HEADER).isPresent();
    }

    /** The intrinsics that its stubs serve. */
    public List<Intrinsic> intrinsics() {
        return PatchedStub.of(tree.version(), kernels(), request.contains(ALL), List.of()).stream()
                .flatMap(stub -> stub.callers().stream())
                .toList();
    }

    /** The Java files that it, or the patch that the tree already has, edits. */
    public List<String> editedClasses() {
        return intrinsics().stream()
                .map(one -> one.binding().method())
                .filter(method -> new JavaSource(tree, method).isEdited())
                .map(JavaSource::fileOf)
                .distinct()
                .toList();
    }

    private List<Kernel> kernels() {
        List<String> names = request.stream().filter(word -> !word.startsWith("--")).toList();
        return Names.pickAll("kernel", names, Catalog.kernels(), Kernel::name);
    }

    /** Adds what an earlier patch, or its header, was made for. */
    void alsoAsIn(String text) {
        Pattern.compile("(?m)^[+ ]?" + REQUEST + " (.*)$")
                .matcher(text)
                .results()
                .forEach(line -> request.addAll(List.of(line.group(1).strip().split(" +"))));
    }

    /** Makes the edits in the tree's memory. */
    public void edit() {
        List<Profile> profiles = new ArrayList<>();
        request.stream()
                .filter(word -> word.startsWith(CPU))
                .forEach(word -> profiles.add(Profile.parse(word.substring(CPU.length()))));
        profiles.removeIf(
                extra ->
                        Variant.profiles().stream()
                                .anyMatch(usual -> usual.name().equals(extra.name())));
        // Each goes before the first that its CPU would take, and so after those that ask for more.
        List<Profile> ordered = new ArrayList<>(Variant.profiles());
        for (Profile extra : profiles) {
            ordered.add(
                    (int)
                            ordered.stream()
                                    .takeWhile(
                                            one ->
                                                    !Variant.of(
                                                                    one,
                                                                    List.of(),
                                                                    unused -> new Code(List.of()))
                                                            .suits(extra.cpu()))
                                    .count(),
                    extra);
        }
        List<PatchedStub> stubs =
                PatchedStub.of(tree.version(), kernels(), request.contains(ALL), ordered);
        IntrinsicEdits edits = new IntrinsicEdits(tree);
        stubs.stream()
                .map(PatchedStub::algorithm)
                .distinct()
                .forEach(one -> IntrinsicEdits.additionOf(one).ifPresent(edits::add));
        stubs.forEach(stub -> stub.callers().forEach(edits::devirtualize));
        Slots slots = new Slots(tree);
        slots.fill(stubs);
        CpuFlags.addDetection(tree);
        CpuFlags.enable(
                tree,
                stubs.stream().map(PatchedStub::flag).toList(),
                flag ->
                        stubs.stream()
                                .anyMatch(stub -> stub.flag().equals(flag) && slots.isOfC2(stub)));
        AssemblerAdditions.apply(
                tree,
                stubs.stream()
                        .flatMap(stub -> stub.variants().stream())
                        .flatMap(variant -> variant.code().link().instructions().stream())
                        .map(Insn::op));
        ChunkedCall.of(intrinsics()).forEach(call -> call.applyTo(tree));
        SourceFile header = FamilyFile.header(REQUEST + " " + String.join(" ", request), stubs);
        List<FamilyFile> families =
                stubs.stream().collect(groupingBy(PatchedStub::family)).values().stream()
                        .map(family -> new FamilyFile(family, slots::idOf))
                        .toList();
        add(header);
        families.forEach(family -> add(family.file()));
        Rehearsal.require(header, families);
    }

    private void add(SourceFile file) {
        String path = JdkTree.RISCV + file.name();
        if (!tree.original(path).map(SourceFile::isSealed).orElse(true)) {
            throw tree.misfit(path, "it was edited since its export; move it away");
        }
        tree.write(path, file.sealed());
    }
}
