package org.riscv.intrinsics.tools.lab.harness;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** Requests for one run of the harness. Its {@link Answers} come in the same order. */
public final class Script {
    private static final int VECTOR_JUNK_BYTES = 8192;
    private static final long ILLEGAL_VTYPE = Long.MIN_VALUE;
    private static final Set<PosixFilePermission> EXECUTABLE =
            PosixFilePermissions.fromString("rwx------");

    /** Only for an emulator that is stuck: the monitor stops a routine by its CPU time. */
    private static final Duration LIMIT = Duration.ofMinutes(20);

    private final Set<Routine> routines = new LinkedHashSet<>();
    private boolean isTimed = true;
    private ByteBuffer words = ByteBuffer.allocate(Layout.PAGE).order(ByteOrder.LITTLE_ENDIAN);

    /** For a debugger, under which a call may take any time. */
    public Script withoutTimeLimit() {
        isTimed = false;
        return this;
    }

    /** Writes memory in an area. The address and the length are multiples of 8. */
    public void store(long address, byte[] bytes) {
        request(Monitor.Request.STORE, address, bytes.length);
        room(bytes.length).put(bytes);
    }

    /** Asks for memory in an area. The address and the length are multiples of 8. */
    public void fetch(long address, int length) {
        request(Monitor.Request.FETCH, address, length);
    }

    /** Runs a routine with these 32 integer registers, gp apart, and junk in the vector unit. */
    public void call(Routine routine, long[] registers, SplittableRandom junk, Duration allowed) {
        Duration limit = isTimed ? allowed : Duration.ZERO;
        routines.add(routine);
        long vtype = junk.nextInt(4) == 0 ? ILLEGAL_VTYPE : junk.nextInt(256) & ~0x24;
        long vectors = Layout.VECTOR_JUNK + junk.nextInt(VECTOR_JUNK_BYTES / 2);
        int micros = limit.toNanosPart() / 1000;
        request(Monitor.Request.CALL, routine.entry(), 0, 0, limit.toSeconds(), micros);
        put(vtype, junk.nextInt(64), vectors);
        put(registers);
    }

    /** Runs the script in QEMU, on any host: no real CPU can change its VLEN or its habits. */
    public Answers run(Cpu cpu, Set<Quirk> quirks) {
        try {
            Path program = Files.createTempFile("rvi-lab", "");
            try {
                Hosted hosted = hosted();
                Command qemu = command(program, cpu, quirks).timeout(LIMIT);
                return new Answers(
                        hosted != null ? hosted.run(program) : qemu.capture().orThrow().outBytes());
            } finally {
                Files.delete(program);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends the script and writes it out as a program, which this command runs. */
    public Command command(Path program, Cpu cpu, Set<Quirk> quirks, Object... options)
            throws IOException {
        request(Monitor.Request.END);
        StringBuilder model =
                new StringBuilder(new Profile(cpu.isa(), cpu, Optional.empty()).qemuCpu());
        quirks.forEach(quirk -> model.append(',').append(quirk.qemuProperties()));
        Elf image = image(cpu);
        if (hosted() != null) {
            image.reserve(Layout.HOSTED, Layout.HOSTED_BYTES);
        }
        image.write(program, Layout.MONITOR);
        Files.setPosixFilePermissions(program, EXECUTABLE);
        return Command.of(Toolchain.qemu(), "-cpu", model, List.of(options), program);
    }

    private @Nullable Hosted hosted() {
        return !routines.isEmpty()
                        && routines.iterator().next().kernel().kernel() instanceof Hosted hosted
                ? hosted
                : null;
    }

    private Elf image(Cpu cpu) {
        byte[] junk = new byte[VECTOR_JUNK_BYTES];
        new SplittableRandom(0).nextBytes(junk);
        Elf elf = new Elf();
        elf.add(Layout.MONITOR, Monitor.machineCode(cpu), Elf.READ_EXECUTE);
        elf.add(Layout.VECTOR_JUNK, junk, Elf.READ);
        elf.add(Layout.SCRIPT, Arrays.copyOf(words.array(), words.position()), Elf.READ);
        elf.reserve(Layout.SIGNAL_STACK, Layout.PAGE);
        elf.reserve(Layout.OUTPUT, Layout.OUTPUT_BYTES);
        for (int i = 0; i < Layout.AREAS; i++) {
            elf.reserve(Layout.area(i), Layout.AREA_BYTES);
        }
        routines.forEach(routine -> routine.addTo(elf));
        return elf;
    }

    private void request(Monitor.Request request, long... operands) {
        put(request.ordinal());
        put(operands);
    }

    private void put(long... values) {
        for (long value : values) {
            room(Long.BYTES).putLong(value);
        }
    }

    private ByteBuffer room(int bytes) {
        if (words.remaining() < bytes) {
            ByteBuffer larger = ByteBuffer.allocate(2 * words.capacity() + bytes);
            words = larger.order(ByteOrder.LITTLE_ENDIAN).put(words.flip());
        }
        return words;
    }
}
