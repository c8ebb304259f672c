package org.riscv.intrinsics.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.kernel.KeySchedule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Wraps kernels in a function that takes a stub's parameters and returns what C2 expects. */
final class StubAdapter {
    private static final int AES_BLOCK_BITS = 4;
    private static final int SAVED_LENGTH_BYTES = 16;

    private final Stub stub;
    private final Cpu cpu;
    private final Assembler asm;
    private final List<KernelCode> kernels = new ArrayList<>();
    private final List<String> arguments = new ArrayList<>();
    private int scratchBytes;

    StubAdapter(Stub stub, Cpu cpu, List<Kernel> chosen) {
        this.stub = stub;
        this.cpu = cpu;
        this.asm = new Assembler(cpu);
        List<Contract> contracts = new ArrayList<>();
        for (Kernel kernel : chosen) {
            if (kernel.keySchedule() != KeySchedule.FORWARD) {
                throw new AssemblyException(
                        kernel + " needs the inverse key schedule, which C2 does not pass");
            }
            contracts.add(kernel.contract());
            kernels.add(kernel.generate(cpu));
            scratchBytes = Math.max(scratchBytes, kernels.getLast().scratchBytes());
        }
        if (!contracts.equals(stub.contracts())) {
            throw new AssemblyException(
                    stub.routine()
                            + " needs kernels for "
                            + stub.contracts()
                            + ", not "
                            + contracts);
        }
        for (Argument argument : contracts.getFirst().arguments()) {
            arguments.add(argument.name());
        }
    }

    /** A complete stub, and the size of the frame that it makes. */
    record Function(Code code, int frameBytes) {}

    /** The stub, which survives a fault in its kernel if it has a guard. */
    Function function(@Nullable FaultGuard guard) {
        KernelCode body = body(guard);
        Code framed = body.asFunction(true);
        return new Function(
                stub == Stub.POLY1305 ? unlessEmpty(framed) : framed, body.frameBytes());
    }

    private Code unlessEmpty(Code function) {
        Assembler outer = new Assembler(cpu);
        Label empty = outer.label("empty");
        outer.comment("The JDK also calls it for an update that leaves no whole block.");
        outer.beqz(parameter("length"), empty);
        outer.append(function);
        outer.bind(empty);
        outer.ret();
        return outer.code();
    }

    private KernelCode body(@Nullable FaultGuard guard) {
        XReg decrypts = XReg.T1;
        if (stub == Stub.GCM) {
            asm.comment("Whole blocks only. It decrypts if the ciphertext is not the output.");
            asm.andi(parameter("length"), parameter("length"), -1 << AES_BLOCK_BITS);
            asm.xor(decrypts, parameter("ciphertext"), parameter("out"));
        }
        if (stub.returnsLength()) {
            accessSavedLength(Op.SW, parameter("length"));
        }
        moveArguments();
        if (stub == Stub.GCM) {
            either(decrypts);
        } else {
            KernelCode kernel = kernels.getFirst();
            asm.append((guard == null ? kernel : guard.around(kernel)).code());
        }
        if (stub.returnsLength()) {
            accessSavedLength(Op.LW, XReg.A0);
        }
        int stackBytes = scratchBytes + (stub.returnsLength() ? SAVED_LENGTH_BYTES : 0);
        return new KernelCode(kernels.getFirst().kernel(), cpu, asm.code(), stackBytes, List.of());
    }

    private void either(XReg second) {
        Label decrypt = asm.label("gcm_decrypt");
        Label done = asm.label("gcm_done");
        asm.bnez(second, decrypt);
        asm.append(kernels.getFirst().code());
        asm.j(done);
        asm.bind(decrypt);
        asm.append(kernels.getLast().code());
        asm.bind(done);
    }

    private void accessSavedLength(Op op, XReg length) {
        if (Imm.fits12(scratchBytes)) {
            asm.emit(op, length, new Imm(scratchBytes), XReg.SP);
        } else {
            asm.addConstant(XReg.T0, XReg.SP, scratchBytes, XReg.T0);
            asm.emit(op, length, new Imm(0), XReg.T0);
        }
    }

    private void moveArguments() {
        Map<Integer, XReg> pending = new LinkedHashMap<>();
        for (String name : arguments) {
            String source = stub == Stub.GHASH && name.equals("length") ? "blocks" : name;
            if (stub.parameters().contains(source)
                    && parameter(source).number() != argument(name).number()) {
                pending.put(argument(name).number(), parameter(source));
            }
        }
        while (!pending.isEmpty()) {
            moveOne(pending);
        }
        if (stub == Stub.GHASH) {
            asm.slliw(argument("length"), argument("length"), AES_BLOCK_BITS);
        }
        if (arguments.contains("keyWords")) {
            asm.comment("The length of the int[] lies just before its first element.");
            asm.lw(argument("keyWords"), argument("key"), -Integer.BYTES);
        }
    }

    /** Makes a move whose target nothing else needs, or else breaks a cycle through t0. */
    private void moveOne(Map<Integer, XReg> pending) {
        Set<Integer> free = new LinkedHashSet<>(pending.keySet());
        for (XReg source : pending.values()) {
            free.remove(source.number());
        }
        if (free.isEmpty()) {
            Map.Entry<Integer, XReg> first = pending.entrySet().iterator().next();
            asm.mv(XReg.T0, first.getValue());
            first.setValue(XReg.T0);
        } else {
            int target = free.iterator().next();
            asm.mv(XReg.of(target), Objects.requireNonNull(pending.remove(target)));
        }
    }

    private XReg parameter(String name) {
        return XReg.of(XReg.A0.number() + stub.parameters().indexOf(name));
    }

    private XReg argument(String name) {
        return XReg.of(XReg.A0.number() + arguments.indexOf(name));
    }
}
