package org.riscv.intrinsics.tools.port;

import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.compare.CompareReport;
import org.riscv.intrinsics.tools.compare.Operations;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.compare.SideBySide;
import org.riscv.intrinsics.tools.export.JdkTree;
import org.riscv.intrinsics.tools.export.Patch;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** {@code rvi port}. */
@Command(
        name = "port",
        description = {
            "Patch a copy of a JDK's source, build its libjvm.so, and test the result.",
            "Exits 1 if the results differ from the stock JDK's, or a test of the tree's fails."
        })
public final class PortCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "KERNEL",
            description = "Names from rvi list. Default: all, or what the tree already has.")
    private List<String> names = List.of();

    @Option(
            names = "--source",
            required = true,
            paramLabel = "JDK_TREE",
            description = "The top folder of the JDK's source. It is only read.")
    private Path source = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the copy, the build and the JDK go. Default: rvi-port.")
    private Path out = Path.of("rvi-port");

    @Option(
            names = "--cpu",
            split = ",",
            paramLabel = "CPU",
            description = "For compare. The tree's tests run on the last. Default: k3,k1,u74.")
    private List<String> cpus = List.of("k3", "k1", "u74");

    @Option(names = "--fastdebug", description = "Build with HotSpot's assertions.")
    private boolean fastdebug;

    @Option(
            names = "--no-tests",
            description = "Leave out the tree's own tests, which are slow under QEMU.")
    private boolean skipsTests;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Profile> profiles = cpus.stream().map(Profile::parse).toList();
        JdkTree tree = new JdkTree(source);
        Path folder = ownFolder();
        boolean isAsItIs = names.isEmpty() && Patch.isIn(tree);
        Patch patch = new Patch(tree, names, names.isEmpty() && !isAsItIs, null);
        if (!isAsItIs) {
            Progress.say("making the patch");
            patch.edit();
        }
        String level = fastdebug ? "fastdebug" : "release";
        CrossBuild build = new CrossBuild(tree, folder, level);
        build.updateCopy();
        Files.writeString(folder.resolve(Patch.FILE), tree.diff());
        List<Intrinsic> intrinsics = patch.intrinsics();
        List<Path> classes =
                Stream.concat(patch.editedClasses().stream(), Stream.of(GraftedJdk.MODULES_MAP))
                        .map(build.source()::resolve)
                        .toList();
        RiscvJdk jdk =
                GraftedJdk.of(
                        tree.version(),
                        folder.resolve("jdk-" + tree.version() + "-" + level),
                        build.libjvm(),
                        classes);
        System.out.println("The JDK is " + jdk.home());
        boolean passed = true;
        for (Profile profile : profiles) {
            passed &= compare(jdk, profile, intrinsics);
        }
        List<Path> tests = skipsTests ? List.of() : TreeTests.of(source, intrinsics);
        if (!tests.isEmpty()) {
            Progress.say(
                    "running " + tests.size() + " of the tree's tests on " + profiles.getLast());
            passed &=
                    TreeTests.run(
                            tests,
                            RiscvJvm.on(profiles.getLast(), Mode.C2).jdk(jdk),
                            jdk,
                            folder.resolve("jtreg-" + level));
        } else if (!skipsTests) {
            System.out.println("The tree has no tests of these intrinsics.");
        }
        return passed ? 0 : 1;
    }

    /** Files are deleted in there, so it must be new, empty, or of an earlier run. */
    private Path ownFolder() throws IOException {
        Path folder = out.toAbsolutePath().normalize();
        Path mark = folder.resolve(".rvi-port");
        if (folder.startsWith(source.toAbsolutePath().normalize())) {
            throw new ToolException("--out " + folder + " lies in the tree; name another");
        }
        if (folder.toString().matches(".*\\s.*")) {
            throw new ToolException(
                    "--out " + folder + " has a space, which the JDK's build refuses");
        }
        if (Files.exists(folder) && !Files.exists(mark) && Folders.walk(folder).size() > 1) {
            throw new ToolException("--out " + folder + " holds other files; name a new folder");
        }
        Files.createDirectories(folder);
        Files.writeString(mark, "");
        return folder;
    }

    /** Against the stock JDK, on the usual operations of which the stubs do some part. */
    private static boolean compare(RiscvJdk jdk, Profile profile, List<Intrinsic> intrinsics)
            throws IOException, InterruptedException {
        List<String> served = intrinsics.stream().map(Intrinsic::hotSpotName).toList();
        List<Operation> all =
                Operations.all().stream()
                        .filter(
                                one ->
                                        one.parts().stream()
                                                .flatMap(List::stream)
                                                .anyMatch(served::contains))
                        .toList();
        List<Operation> usual = all.stream().filter(Operation::isInFigures).toList();
        Plan plan = new Plan(usual.isEmpty() ? all : usual, List.of(), 0);
        RiscvJvm ours = RiscvJvm.on(profile, Mode.C2).jdk(jdk);
        RiscvJvm stock = RiscvJvm.on(profile, Mode.C2).jdk(RiscvJdk.of(jdk.version()));
        CompareReport report =
                new SideBySide(plan, Host.isRiscv64()).run(ours, stock).between("patched", "stock");
        System.out.println(report.text());
        return report.passed();
    }
}
