package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.joining;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.algorithm.crc.Crc32;
import org.riscv.intrinsics.algorithm.crc.Crc32c;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.nio.file.Path;
import java.util.List;

/** An exported checksum lives through a mapped file that has been cut short. */
public class UnsafeAccessTest {
    /**
     * Passes two pages of a file that has one, with a handler that acts as HotSpot's. The exit
     * status is 0 only if the handler ran once, and the stub came back with the flag clear and the
     * registers of its caller.
     */
    private static final String PROGRAM =
            """
                .set sigaction, 134; .set memfd_create, 279; .set ftruncate, 46; .set mmap, 222
                .set SIGBUS, 7; .set SA_SIGINFO, 4; .set saved_pc, 176
                addi sp, sp, -48; lla t0, .Lhandler; sd t0, 0(sp)
                li t0, SA_SIGINFO; sd t0, 8(sp); sd zero, 16(sp); sd zero, 32(sp)
                li a0, SIGBUS; mv a1, sp; li a2, 0; li a3, 8; li a7, sigaction; ecall
                addi a0, sp, 32; li a1, 0; li a7, memfd_create; ecall; mv a4, a0
                li a1, 4096; li a7, ftruncate; ecall
                li a0, 0; li a1, 8192; li a2, 1; li a3, 1; li a5, 0; li a7, mmap; ecall
                mv t1, a0
                addi a1, t1, 3; li a0, 1; li a2, 8000; addi x23, sp, 32
                .irp n, 8, 9, 18, 19, 20, 21, 22, 24, 25, 26, 27
                    li x\\n, \\n
                .endr
                jal .Lfunction
                .irp n, 8, 9, 18, 19, 20, 21, 22, 24, 25, 26, 27
                    li a0, \\n; bne x\\n, a0, .Lexit
                .endr
                li a0, 1; lbu t0, 32(sp); bnez t0, .Lexit
                li a0, 2; lbu t0, 33(sp); beqz t0, .Lexit
                li a0, 0
            .Lexit: li a7, 93; ecall
            .Lhandler:
                li a0, 3; lbu t0, 0(x23); beqz t0, .Lexit
                li a0, 4; lbu t0, 1(x23); bnez t0, .Lexit
                li a0, 5; ld t0, saved_pc(a2); lla t1, .L_may_fault; bltu t0, t1, .Lexit
                lla t1, .L_may_fault_end; bgeu t0, t1, .Lexit
                sd t1, saved_pc(a2); sb a0, 1(x23); ret
            """;

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void eachChecksumReturnsSoundlyFromAFault() {
        for (String name : List.of("u74", "k1", "p670")) {
            Profile profile = Profile.parse(name);
            for (Contract contract : List.of(Crc32.UPDATE, Crc32c.UPDATE, Adler32.UPDATE)) {
                Kernel stub = contract.pick(profile.cpu(), true).orElseThrow();
                ExportedStub exported =
                        HotSpotExporter.stubs(List.of(stub), profile.cpu()).getFirst();
                String function = GasFunction.of("stub", exported.code(), exported.needs());
                Path program = Assembly.program(PROGRAM, function, folder.getRoot().toPath());
                Outcome outcome = Assembly.run(profile, program);
                assertEquals(stub + " on " + name + outcome.err(), 0, outcome.status());
            }
        }
    }

    @Test
    public void hotSpotIsToldOfTheRangeAndHasRoomForIt() {
        Cpu cpu = Profile.parse("k1").cpu();
        String text =
                new HotSpotExporter()
                        .export(Crc32c.UPDATE.pick(cpu, true).stream().toList(), cpu).stream()
                                .map(SourceFile::text)
                                .collect(joining());
        String flag = "Address(xthread, JavaThread::doing_unsafe_access_offset()));";
        int at = 0;
        for (String part :
                List.of(
                        "__ sb(t0, " + flag,
                        "address may_fault = __ pc();",
                        "__ ld(",
                        "UnsafeMemoryAccess::add_to_table(may_fault, __ pc(), __ pc());",
                        "__ sb(zr, " + flag,
                        "__ leave();",
                        "create_table(UnsafeMemoryAccess::_table_max_length + 1);",
                        "= generate_rvi_updateBytesCRC32C();")) {
            at = text.indexOf(part, at);
            assertTrue(part + " is missing, or out of order", at >= 0);
        }
    }
}
