package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.Native;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Counters in front of our stubs, in the JVM that has them: for C2's calls, and those by JNI. */
final class StubCounters {
    private static final int PAGE = 4096;
    private static final int READ_WRITE_EXECUTE = 7;

    /** By the name of the slot, where its two counters lie. */
    private final Map<String, Long> counters = new TreeMap<>();

    /** It must come before C2 has compiled any caller. The JVM needs {@link #options}. */
    StubCounters() throws IOException, Declined {
        List<String[]> functions =
                Files.readAllLines(Path.of(System.getProperty("rvi.code.log"))).stream()
                        .map(line -> line.split(" ", -1))
                        .toList();
        List<Long> stubs =
                functions.stream()
                        .filter(one -> one[2].equals("rvi"))
                        .map(one -> Long.decode(one[0]))
                        .toList();
        for (String[] function : functions) {
            long start = Long.decode(function[0]);
            long end = function[2].equals("rvi-jni") ? start + Long.decode(function[1]) : start;
            for (long cell = start; cell + Long.BYTES <= end; cell += Long.BYTES) {
                if (stubs.contains(Native.UNSAFE.getLong(cell))) {
                    count(cell, counterOf(function[3]) + Long.BYTES);
                }
            }
        }
        Symbols symbols = Symbols.find(List.of());
        for (String routine : counters.keySet()) {
            String slot = ElfSymbols.stubField(routine);
            if (symbols.has(slot)
                    && stubs.contains(
                            Native.UNSAFE.getLong(symbols.address(slot)) + ProfilerGate.BYTES)) {
                count(symbols.address(slot), counterOf(routine));
            }
        }
    }

    static String[] options(Path folder) {
        return new String[] {
            "-Drvi.code.log=" + folder.resolve("code.map"),
            "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
            "--add-exports=java.base/jdk.internal.loader=ALL-UNNAMED",
            "--enable-native-access=ALL-UNNAMED"
        };
    }

    private long counterOf(String routine) {
        return counters.computeIfAbsent(
                routine, unused -> Native.keep(new byte[2 * Long.BYTES], Long.BYTES));
    }

    private static void count(long cell, long counter) throws Declined {
        Assembler asm = new Assembler(Cpu.parse("rv64gc"));
        asm.li(XReg.T0, counter);
        asm.li(XReg.T1, 1);
        asm.amoadd(Long.BYTES, XReg.ZERO, XReg.T1, XReg.T0);
        asm.li(XReg.T1, Native.UNSAFE.getLong(cell));
        asm.jr(XReg.T1);
        Native.call(Native.function("mprotect"), cell & -PAGE, PAGE, READ_WRITE_EXECUTE);
        Native.UNSAFE.putLong(cell, Native.loadCode(asm.code().link().bytes()));
    }

    long throughJni(String routine) {
        return Native.UNSAFE.getLong(counterOf(routine) + Long.BYTES);
    }

    void print() {
        counters.forEach(
                (routine, at) ->
                        System.out.printf(
                                "calls of %s %d %d%n",
                                routine, Native.UNSAFE.getLong(at), throughJni(routine)));
    }

    /** The calls from C2 and those through JNI, as printed, unless the stub is not ours. */
    static Optional<long[]> read(String output, String routine) {
        Matcher calls = Pattern.compile("calls of " + routine + " (\\d+) (\\d+)").matcher(output);
        return calls.results()
                .findFirst()
                .map(
                        one ->
                                new long[] {
                                    Long.parseLong(one.group(1)), Long.parseLong(one.group(2))
                                });
    }
}
