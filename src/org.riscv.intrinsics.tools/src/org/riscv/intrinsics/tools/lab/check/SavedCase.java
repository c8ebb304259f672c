package org.riscv.intrinsics.tools.lab.check;

import com.google.gson.JsonParseException;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.call.Placement;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Cache;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A failing case, as {@code check} saves it. Its bytes follow from the seeds in {@code calls}.
 *
 * @param kernels the one under test, and then any that share its state
 * @param cpu what they are generated for, as an ISA string
 * @param vlen that of the core which runs them
 * @param stub the stub that is around the kernel, if any
 * @param input the first call's arguments in hexadecimal, for a reader
 */
public record SavedCase(
        int version,
        List<String> kernels,
        String cpu,
        String core,
        int vlen,
        Stage stage,
        @Nullable String stub,
        Case calls,
        Map<String, String> input,
        @Nullable Difference difference) {
    static final int VERSION = 1;

    /** One that has not failed, and that any contract allows. */
    public static SavedCase usual(KernelBuild build, int length) {
        Case calls =
                Case.single(length, Placement.at(0), new Content(128, Fill.RANDOM, 1, 1, true));
        Cpu cpu = build.cpu();
        return new SavedCase(
                VERSION,
                List.of(build.kernel().name()),
                cpu.isa(),
                cpu.core(),
                cpu.vlen(),
                Stage.PLAIN,
                null,
                calls,
                Map.of(),
                null);
    }

    /** Where a kernel's latest is kept. */
    public static Path fileOf(String kernel) {
        return Cache.ofUser().root().resolve("cases").resolve(kernel + ".json");
    }

    public Path save() throws IOException {
        Path file = fileOf(kernels.getFirst());
        Files.createDirectories(file.getParent());
        Path partial =
                Files.writeString(
                        Files.createTempFile(file.getParent(), "", ".partial"), Json.of(this));
        return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    public static SavedCase read(Path file) {
        try {
            SavedCase saved = Json.readVersion(VERSION, TextFile.read(file), SavedCase.class);
            Stream.of(
                            saved.kernels.getFirst(),
                            saved.cpu,
                            saved.core,
                            saved.stage,
                            saved.calls.placement(),
                            saved.calls.content().fill(),
                            saved.calls.steps().getFirst())
                    .forEach(Objects::requireNonNull);
            for (Case.Step step : saved.calls.steps()) {
                Objects.checkIndex(step.routine(), saved.kernels.size());
                Objects.checkIndex(step.length(), Call.MAX_LENGTH + 1);
            }
            return saved;
        } catch (JsonParseException e) {
            throw new ToolException(
                    file + " is no case that check has saved: " + e.getMessage(), e);
        } catch (NullPointerException | NoSuchElementException | IndexOutOfBoundsException e) {
            throw new ToolException(
                    file + " is no case that check has saved: a field is missing or out of range",
                    e);
        }
    }

    public List<KernelBuild> builds(List<Kernel> catalog) {
        Cpu target = Profile.parse(cpu).cpu().withCore(core);
        return kernels.stream()
                .map(
                        name ->
                                new KernelBuild(
                                        Names.pick("kernel", name, catalog, Kernel::name), target))
                .toList();
    }
}
