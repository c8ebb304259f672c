package org.riscv.intrinsics.hotspot;

import static org.junit.Assert.assertEquals;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.invoke.MethodType.methodType;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.tools.guest.CodeMemory;
import org.riscv.intrinsics.tools.guest.Tracer;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.trace.Stepper;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * QEMU runs new code with or without a fence and a flush. So each way of writing code is
 * single-stepped, and judged by the instructions that it executes.
 */
public class CodeFlushTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void aFenceStandsBetweenTheStoresAndTheFlush() throws IOException {
        Path stepper = Files.write(temporary.newFile().toPath(), Stepper.machineCode());
        String out =
                RiscvJvm.on("rv64gc", Mode.C2)
                        .options("-Xint", "--enable-native-access=ALL-UNNAMED")
                        .options("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED")
                        .command()
                        .with("-cp", System.getProperty("java.class.path"), Guest.class.getName())
                        .with(stepper, temporary.newFile())
                        .timeout(Duration.ofMinutes(5))
                        .capture()
                        .orThrow()
                        .out();
        assertEquals(
                """
                STUB: copy fence syscall
                PATCH: syscall copy syscall fence syscall
                NEW_PAGES: syscall syscall copy syscall fence syscall
                TOOLS: syscall copy fence syscall
                """,
                out);
    }

    private enum Writer {
        STUB,
        PATCH,
        NEW_PAGES,
        TOOLS
    }

    /**
     * Prints what each writer does, in order. The system calls are mmap, mprotect and the flush.
     */
    static final class Guest {
        private static final int ECALL = 0x73;
        private static final int FENCE_RW_RW = 0x0330000f;
        private static final int DEVICE_BITS = 0x0cc00000;
        private static final byte[] CODE = new byte[64];
        private static final String COPY = "Unsafe_CopyMemory0";
        private static final String FENCE = "Unsafe_FullFence";

        private static long writable;
        private static long readOnly;

        public static void main(String[] args) throws Throwable {
            writable = CodeMemory.load(CODE).address();
            readOnly = Native.loadCode(CODE);
            var symbols = LibJvm.loaded().symbols(List.of(COPY, FENCE));
            var write =
                    MethodHandles.lookup()
                            .findStatic(Guest.class, "write", methodType(void.class, long.class));
            MemorySegment entry =
                    Linker.nativeLinker()
                            .upcallStub(
                                    write, FunctionDescriptor.ofVoid(JAVA_LONG), Arena.global());
            Tracer tracer = new Tracer(Files.readAllBytes(Path.of(args[0])), 1 << 22);
            Path trace = Path.of(args[1]);
            for (Writer writer : Writer.values()) {
                CodeMemory.call(entry, writer.ordinal());
                tracer.trace(entry, writer.ordinal());
                tracer.save(trace);
                System.out.println(
                        writer + ": " + events(trace, symbols.get(COPY), symbols.get(FENCE)));
            }
        }

        static void write(long writer) {
            try {
                switch (Writer.values()[(int) writer]) {
                    case STUB -> Native.writeCode(writable, CODE);
                    case PATCH -> Native.patchCode(readOnly, CODE);
                    case NEW_PAGES -> Native.loadCode(CODE);
                    case TOOLS -> CodeMemory.load(CODE);
                }
            } catch (Declined | IOException e) {
                throw new AssertionError(e);
            }
        }

        /**
         * The fences of the JVM's own changes of thread state don't count: nothing promises them.
         */
        private static String events(Path trace, ElfSymbols.Symbol copy, ElfSymbols.Symbol fence)
                throws IOException {
            ByteBuffer records = ByteBuffer.wrap(Files.readAllBytes(trace));
            records.order(ByteOrder.LITTLE_ENDIAN);
            List<String> events = new ArrayList<>();
            for (int at = 0; at < records.limit(); at += Tracer.RECORD_BYTES) {
                long pc = records.getLong(at);
                int instruction = records.getInt(at + Long.BYTES);
                boolean inFence = pc >= fence.address() && pc < fence.address() + fence.size();
                if (pc == copy.address()) {
                    events.add("copy");
                } else if (instruction == ECALL) {
                    events.add("syscall");
                } else if (inFence && (instruction & ~DEVICE_BITS) == FENCE_RW_RW) {
                    events.add("fence");
                }
            }
            return String.join(" ", events);
        }
    }
}
