package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.api.Diagnostics;
import org.riscv.intrinsics.api.Scenario;
import org.riscv.intrinsics.api.TlsEcho;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.Native;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;

import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * What {@link StubsModeTest} runs on the riscv64 JVM. It puts counters in front of each of our
 * stubs before C2 has compiled any caller, and prints how often each was reached: from C2's code,
 * and through JNI.
 */
public final class StubsGuest {
    private static final int LONG_UPDATE_BYTES = 64 * 1024;

    private StubsGuest() {}

    public static void main(String[] tls) throws Exception {
        Map<String, Long> counters = countCalls();
        // Short numbers stay in Java until C2 comes, so a long one is first.
        BigInteger big = BigInteger.valueOf(3).shiftLeft(2400).add(BigInteger.ONE);
        System.out.println(
                big.multiply(big)
                        .multiply(big)
                        .shiftRight(1)
                        .modPow(BigInteger.TEN, big)
                        .bitCount());
        Cipher chacha = Cipher.getInstance("ChaCha20");
        chacha.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(new byte[32], "ChaCha20"),
                new ChaCha20ParameterSpec(new byte[12], 0));
        long before = calls(counters.get("chacha20Block"), true);
        chacha.update(new byte[LONG_UPDATE_BYTES]);
        System.out.println(
                "key streams for a long update "
                        + (calls(counters.get("chacha20Block"), true) - before));
        for (Scenario scenario :
                List.of(Scenario.SPLIT_UPDATES, Scenario.OVERLAP, Scenario.CHECKSUM_BUFFERS)) {
            System.out.println(scenario.transcript());
        }
        for (Scenario scenario : Scenario.values()) {
            System.out.println(scenario.transcript());
        }
        System.out.println(TlsEcho.exchange(tls));
        counters.forEach(
                (stub, counter) ->
                        System.out.printf(
                                "calls of %s %d %d%n",
                                stub, calls(counter, false), calls(counter, true)));
    }

    private static long calls(long counters, boolean throughJni) {
        return Native.UNSAFE.getLong(counters + (throughJni ? Long.BYTES : 0));
    }

    private static Map<String, Long> countCalls() throws Exception {
        Path map = Files.createTempFile("perf", ".map");
        Diagnostics.run("compilerPerfmap", map.toString());
        LongSummaryStatistics ours =
                Files.readAllLines(map).stream()
                        .filter(line -> line.matches(".* rvi(-jni)? .*"))
                        .map(line -> line.split(" ", -1))
                        .flatMapToLong(
                                words ->
                                        LongStream.of(
                                                Long.decode(words[0]),
                                                Long.decode(words[0]) + Long.decode(words[1])))
                        .summaryStatistics();
        Files.delete(map);
        Symbols symbols = Symbols.find(List.of());
        Map<String, Long> counters = new TreeMap<>();
        for (Stub stub : Catalog.stubs().keySet()) {
            long slot = symbols.address(ElfSymbols.stubField(stub.routine()));
            long entry = Native.UNSAFE.getLong(slot);
            if (entry >= ours.getMin() && entry < ours.getMax()) {
                counters.put(stub.routine(), Native.keep(new byte[2 * Long.BYTES], Long.BYTES));
                Native.UNSAFE.putLong(slot, counting(counters.get(stub.routine()), entry, ours));
            }
        }
        return counters;
    }

    /** A call through JNI returns to a blob of ours. Compiled methods lie in another code heap. */
    private static long counting(long counters, long entry, LongSummaryStatistics ours)
            throws Declined {
        Assembler asm = new Assembler(Cpu.parse("rv64gc"));
        asm.li(XReg.T0, ours.getMin());
        asm.sub(XReg.T0, XReg.RA, XReg.T0);
        asm.li(XReg.T1, ours.getMax() - ours.getMin());
        asm.sltu(XReg.T1, XReg.T0, XReg.T1);
        asm.slli(XReg.T1, XReg.T1, 3);
        asm.li(XReg.T0, counters);
        asm.add(XReg.T0, XReg.T0, XReg.T1);
        asm.li(XReg.T1, 1);
        asm.amoadd(Long.BYTES, XReg.ZERO, XReg.T1, XReg.T0);
        asm.li(XReg.T1, entry);
        asm.jr(XReg.T1);
        return Native.loadCode(asm.code().link().bytes());
    }
}
