package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.hotspot.VmStructs;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Lets JFR see who called a stub. It can't unwind one, and would credit the sample to whatever
 * method polls next. It does trust the thread's last Java frame, so once JFR has started, a gate in
 * front of each stub records the caller there. Until then the gate costs four instructions.
 */
final class ProfilerGate {
    /** HotSpot sets this flag when JFR starts, also through {@code jcmd}. */
    private static final String RECORDER = "FlightRecorder";

    /** Without this one, the compilers don't note which inlined method makes a stub's call. */
    private static final String POSITIONS = "DebugNonSafepoints";

    static final List<String> SYMBOLS = List.of(RECORDER, POSITIONS);

    /** How far before a stub its gate opens. None of its instructions has a compressed form. */
    static final int BYTES = 16;

    private static final int FRAME_BYTES = 16;

    private final byte[] prefix;

    ProfilerGate(Symbols symbols, CodeCache cache, Cpu cpu) throws Declined {
        if (!symbols.has(RECORDER, 1)) {
            throw new Declined("this JVM has no JFR");
        }
        byte[] recorder = recorder(new VmStructs(symbols.all()), cpu);
        long entry = cache.place("rvi call of a stub", recorder, FRAME_BYTES);
        byte[] gate = gate(cpu);
        ByteBuffer bytes = ByteBuffer.allocate(Table.ALIGNMENT).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putLong(symbols.address(RECORDER)).putLong(entry);
        prefix = bytes.put(Table.ALIGNMENT - gate.length, gate).array();
        if (symbols.has(POSITIONS, 1) && !UserOptions.current().isOff(POSITIONS)) {
            Native.UNSAFE.putByte(symbols.address(POSITIONS), (byte) 1);
        }
    }

    /** The stub after {@link Table#ALIGNMENT} bytes: the two addresses, and last the gate. */
    byte[] before(byte[] stub) {
        return ByteBuffer.allocate(prefix.length + stub.length).put(prefix).put(stub).array();
    }

    private static byte[] gate(Cpu cpu) {
        int addresses = BYTES - Table.ALIGNMENT;
        Assembler asm = new Assembler(cpu);
        Label recording = asm.label("recording");
        asm.bind(recording);
        asm.ld(XReg.T2, XReg.T1, addresses + Long.BYTES);
        asm.jr(XReg.T2);
        asm.auipc(XReg.T1, 0);
        asm.ld(XReg.T0, XReg.T1, addresses);
        asm.lbu(XReg.T0, XReg.T0, 0);
        asm.bnez(XReg.T0, recording);
        return asm.code().link().bytes();
    }

    /** Calls the stub whose gate is at t1. A sampler looks at sp, so that is set last. */
    private static byte[] recorder(VmStructs structs, Cpu cpu) throws Declined {
        long anchor = structs.offsetOf("JavaThread", "_anchor", "JavaFrameAnchor");
        int sp = (int) (anchor + structs.offsetOf("JavaFrameAnchor", "_last_Java_sp", "intptr_t*"));
        int pc = (int) (anchor + structs.offsetOf("JavaFrameAnchor", "_last_Java_pc", "address"));
        Assembler asm = new Assembler(cpu);
        asm.comment("An address within the call, since what follows may be another method's.");
        asm.addi(XReg.T0, XReg.RA, -2);
        asm.sd(XReg.T0, FaultGuard.THREAD, pc);
        asm.sd(XReg.SP, FaultGuard.THREAD, sp);
        asm.addi(XReg.SP, XReg.SP, -FRAME_BYTES);
        asm.sd(XReg.RA, XReg.SP, Long.BYTES);
        asm.sd(XReg.of(8), XReg.SP, 0);
        asm.jalr(XReg.RA, XReg.T1, BYTES);
        asm.ld(XReg.RA, XReg.SP, Long.BYTES);
        asm.addi(XReg.SP, XReg.SP, FRAME_BYTES);
        asm.sd(XReg.ZERO, FaultGuard.THREAD, sp);
        asm.sd(XReg.ZERO, FaultGuard.THREAD, pc);
        asm.ret();
        return asm.code().link().bytes();
    }
}
