package org.riscv.intrinsics.api.graal;

import org.riscv.intrinsics.api.Scenario;
import org.riscv.intrinsics.api.TlsEcho;

import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Map;
import java.util.zip.Adler32;

/** What {@code GraalModeTest} runs on the riscv64 JVM, with every hook compiled beforehand. */
public final class GraalGuest {
    public static final String STEADY_END = "the steady part is over";
    public static final String DONE = "the kernels stayed in use";

    private static final String ADLER32_BUFFER =
            "java.util.zip.Adler32.update(Ljava/nio/ByteBuffer;)V";
    private static final int THROWS = 10_000;

    private GraalGuest() {}

    public static void main(String[] tls) throws Exception {
        Map<String, String> compiled = CompiledHooks.ids();
        FrameProbes.require(
                compiled.keySet().equals(CompiledHooks.all()), "compiled are only " + compiled);
        for (Scenario scenario : Scenario.STEADY) {
            System.out.println(scenario.transcript());
        }
        if (tls.length > 0) {
            System.out.println(TlsEcho.exchange(tls));
        }
        FrameProbes.collect();
        FrameProbes.suspend();
        FrameProbes.walkStack();
        System.err.println(STEADY_END);

        throwOften();
        FrameProbes.unwind();
        for (Scenario scenario : EnumSet.complementOf(EnumSet.copyOf(Scenario.STEADY))) {
            System.out.println(scenario.transcript());
        }
        FrameProbes.require(CompiledHooks.ids().equals(compiled), "some code was invalidated");
        System.out.println(DONE);

        FrameProbes.deoptimise();
        FrameProbes.require(
                !CompiledHooks.ids().containsKey(ADLER32_BUFFER), "the code is still valid");
        ByteBuffer buffer = ByteBuffer.allocate(8);
        Adler32 adler = new Adler32();
        CompiledHooks.heat(ADLER32_BUFFER, () -> adler.update(buffer.clear()));
        System.out.println(Scenario.CHECKSUM_BUFFERS.transcript());
    }

    private static void throwOften() {
        Adler32 adler = new Adler32();
        int caught = 0;
        for (int i = 0; i < THROWS; i++) {
            try {
                adler.update(null, 0, i);
            } catch (NullPointerException e) {
                caught++;
            }
        }
        FrameProbes.require(caught == THROWS, "only " + caught + " calls threw");
    }
}
