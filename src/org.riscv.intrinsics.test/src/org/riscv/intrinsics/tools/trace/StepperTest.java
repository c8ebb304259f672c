package org.riscv.intrinsics.tools.trace;

import static org.junit.Assert.assertEquals;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.guest.CodeMemory;
import org.riscv.intrinsics.tools.guest.Tracer;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Traces functions whose instructions can be counted by hand; llvm-mc makes compressed ones. */
public class StepperTest {
    /** Any wrong turn meets the zeros between the pieces, or changes the sum. */
    private static final String EVERY_KIND_OF_JUMP =
            """
                    mv a5, ra
                    li a1, 5
                    li a2, 0
            loop:   add a2, a2, a1
                    addi a1, a1, -1
                    c.bnez a1, loop
                    c.beqz a2, wrong
                    c.beqz a1, 1f
            wrong:  .zero 170
            1:      li a3, -1
                    blt a1, a3, wrong
                    bge a3, a1, wrong
                    bltu a3, a1, wrong
                    bgeu a1, a3, wrong
                    beq a1, a3, wrong
                    bltu a1, a3, 2f
            back:   addi a2, a2, 100
                    ret
                    .zero 2730
            2:      jal back
                    lla a4, back
                    c.jalr a4
                    addi a4, a4, 8
                    jalr ra, -8(a4)
                    lwu zero, 0(zero)
                    c.j 3f
                    .zero 1366
            3:      jal t0, 4f
                    .zero 174762
            4:      sd a2, 0(a0)
                    vsetivli zero, 3, e32, m2, ta, ma
                    jr a5
            """;

    private static final int INSTRUCTIONS = 3 + 5 * 3 + 2 + 7 + 3 + 5 + 4 + 3 + 3;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    /** Traces a function that stores a result; then again, with too little room for the trace. */
    public static final class Guest {
        public static void main(String[] args) throws Throwable {
            Path folder = Path.of(args[0]);
            byte[] stepper = Files.readAllBytes(folder.resolve("stepper"));
            MemorySegment function =
                    CodeMemory.load(Files.readAllBytes(folder.resolve("function")));
            MemorySegment result = Arena.global().allocate(ValueLayout.JAVA_LONG);
            Tracer tracer = new Tracer(stepper, 1000);
            System.out.println(tracer.trace(function, result.address()));
            System.out.println(result.get(ValueLayout.JAVA_LONG, 0));
            tracer.save(folder.resolve("trace"));

            result.fill((byte) 0);
            try {
                new Tracer(stepper, INSTRUCTIONS - 3).trace(function, result.address());
            } catch (IllegalStateException full) {
                System.out.println(full.getMessage());
            }
            System.out.println(result.get(ValueLayout.JAVA_LONG, 0));
        }
    }

    @Test
    public void everyInstructionIsRunAndRecordedOnce() throws IOException {
        Path folder = temporary.getRoot().toPath();
        Files.write(folder.resolve("stepper"), Stepper.machineCode());
        assemble(folder.resolve("function"));
        String classPath =
                Installation.locationOf(Guest.class) + ":" + Installation.locationOf(Tracer.class);
        String out =
                RiscvJvm.on("k1", Mode.C2)
                        .command()
                        .with("-cp", classPath, Guest.class.getName(), folder)
                        .timeout(Duration.ofMinutes(5))
                        .capture()
                        .orThrow()
                        .out();
        assertEquals(
                INSTRUCTIONS + "\n315\nthe call has too many instructions to trace\n315\n", out);

        ByteBuffer records = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("trace")));
        records.order(ByteOrder.LITTLE_ENDIAN);
        assertEquals(records.getLong(0) + 2, records.getLong(Tracer.RECORD_BYTES));
        int vsetNote = records.getInt((INSTRUCTIONS - 1) * Tracer.RECORD_BYTES - Integer.BYTES);
        assertEquals("vl 3 and e32, m2, ta, ma", 0x3d1, vsetNote);
    }

    private static void assemble(Path code) {
        Command.of(Toolchain.llvm("llvm-mc"), "-triple=riscv64", "-mattr=+c,+v,-relax")
                .with("-filetype=obj", "-o", code)
                .input(EVERY_KIND_OF_JUMP.getBytes(UTF_8))
                .capture()
                .orThrow();
        Command.of(Toolchain.llvm("llvm-objcopy"), "-O", "binary", "-j", ".text", code)
                .capture()
                .orThrow();
    }
}
