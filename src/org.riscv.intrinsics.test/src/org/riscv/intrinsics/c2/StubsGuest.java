package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.api.Diagnostics;
import org.riscv.intrinsics.api.Scenario;
import org.riscv.intrinsics.api.TlsEcho;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Native;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/**
 * What {@link StubsModeTest} runs on the riscv64 JVM. It puts a counter in front of each of our
 * stubs before C2 has compiled any caller, and prints how often each was reached.
 */
public final class StubsGuest {
    private StubsGuest() {}

    public static void main(String[] tls) throws Exception {
        Map<Stub, Long> counters = countCalls();
        for (int pass = 0; pass < 2; pass++) {
            counters.values().forEach(counter -> Native.UNSAFE.putLong(counter, 0));
            for (Scenario scenario :
                    pass == 0
                            ? EnumSet.of(
                                    Scenario.SPLIT_UPDATES,
                                    Scenario.OVERLAP,
                                    Scenario.CHECKSUM_BUFFERS)
                            : EnumSet.allOf(Scenario.class)) {
                System.out.println(scenario.transcript());
            }
        }
        System.out.println(TlsEcho.exchange(tls));
        counters.forEach(
                (stub, counter) ->
                        System.out.println(
                                "calls of " + stub + " " + Native.UNSAFE.getLong(counter)));
    }

    private static Map<Stub, Long> countCalls() throws Exception {
        Path map = Files.createTempFile("perf", ".map");
        Diagnostics.run("compilerPerfmap", map.toString());
        List<String> ours =
                Files.readAllLines(map).stream().filter(line -> line.contains(" rvi ")).toList();
        Files.delete(map);
        Symbols symbols = Symbols.find();
        Map<Stub, Long> counters = new EnumMap<>(Stub.class);
        for (Stub stub : Stub.values()) {
            long slot = symbols.address(Symbols.field(stub.routine()));
            long entry = Native.UNSAFE.getLong(slot);
            if (ours.stream().anyMatch(blob -> holds(blob, entry))) {
                counters.put(stub, Native.keep(new byte[Long.BYTES], Long.BYTES));
                Native.UNSAFE.putLong(slot, counting(counters.get(stub), entry));
            }
        }
        return counters;
    }

    private static boolean holds(String blob, long address) {
        String[] words = blob.split(" ");
        return Long.compareUnsigned(address - Long.decode(words[0]), Long.decode(words[1])) < 0;
    }

    private static long counting(long counter, long entry) throws Declined {
        Assembler asm = new Assembler(Cpu.parse("rv64gc"));
        asm.li(XReg.T0, counter);
        asm.li(XReg.T1, 1);
        asm.amoaddD(XReg.ZERO, XReg.T1, XReg.T0);
        asm.li(XReg.T1, entry);
        asm.jr(XReg.T1);
        return Native.loadCode(asm.code().link().bytes());
    }
}
