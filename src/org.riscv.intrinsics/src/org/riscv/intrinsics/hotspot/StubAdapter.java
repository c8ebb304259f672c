package org.riscv.intrinsics.hotspot;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.BindingException;
import org.riscv.intrinsics.binding.Conversion;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Wraps kernels in a function that takes a stub's parameters and returns what C2 expects. */
public final class StubAdapter {
    private static final int SAVED_RESULT_BYTES = 16;

    private final Binding binding;
    private final Stub stub;
    private final Contract contract;
    private final Assembler asm;
    private final List<KernelCode> kernels;
    private final @Nullable Conversion conversion;
    private int scratchBytes;

    /** A complete stub, and the size of the frame that it makes. */
    public record Function(Code code, int frameBytes) {}

    private StubAdapter(Binding binding, Cpu cpu, List<KernelCode> kernels) {
        this.binding = binding;
        this.stub = binding.stub().orElseThrow();
        this.contract = binding.contract();
        this.asm = new Assembler(cpu);
        this.kernels = kernels;
        for (KernelCode kernel : kernels) {
            scratchBytes = Math.max(scratchBytes, kernel.scratchBytes());
        }
        conversion = binding.conversion().orElse(null);
        scratchBytes += conversion == null ? 0 : conversion.bytes();
    }

    /**
     * The stub around one kernel for each of the binding's contracts.
     *
     * @param guard lets it survive a fault in its kernel
     */
    public static Function of(
            Binding binding, Cpu cpu, List<KernelCode> kernels, @Nullable FaultGuard guard) {
        StubAdapter adapter = new StubAdapter(binding, cpu, kernels);
        KernelCode body = adapter.body(guard);
        return new Function(adapter.unlessEmpty(body.asFunction(true)), body.frameBytes());
    }

    /** Of the bindings that share a stub, one to make it from: with a guard, if any needs that. */
    public static Binding widest(List<Intrinsic> callers) {
        for (Intrinsic caller : callers) {
            if (caller.binding().readsOffHeap()) {
                return caller.binding();
            }
        }
        return callers.getFirst().binding();
    }

    private Code unlessEmpty(Code function) {
        if (!stub.isOftenEmpty()) {
            return function;
        }
        Assembler outer = new Assembler(asm.cpu());
        Label empty = outer.label("empty");
        outer.comment("The JDK also calls it for an update that leaves no whole block.");
        outer.beqz(stub.registerOf(Argument.LENGTH), empty);
        outer.append(function);
        outer.bind(empty);
        outer.ret();
        return outer.code();
    }

    private KernelCode body(@Nullable FaultGuard guard) {
        Length length = binding.length();
        XReg bytes = length.isConstant() ? XReg.ZERO : toBytes(length);
        Binding.Choice choice = binding.choice().orElse(null);
        if (choice != null) {
            Argument output = binding.selected(contract);
            asm.comment(
                    "It is "
                            + choice.other()
                            + " unless "
                            + choice.selector()
                            + " is "
                            + output
                            + ".");
            asm.xor(XReg.T1, stub.registerOf(choice.selector()), stub.registerOf(output));
        }
        if (binding.returnsLength()) {
            accessSavedResult(Op.SW, hasOffset(length) ? reached(length, bytes) : bytes);
        }
        moveArguments(bytes);
        if (conversion != null) {
            conversion.before(asm, contract, scratchBytes - conversion.bytes());
        }
        if (choice != null) {
            either(XReg.T1);
        } else {
            asm.append(
                    (guard == null ? kernels.getFirst() : guard.around(kernels.getFirst())).code());
        }
        if (conversion != null) {
            conversion.after(asm, scratchBytes - conversion.bytes());
        }
        if (binding.returnsLength()) {
            accessSavedResult(Op.LW, XReg.A0);
        }
        Source result = binding.result().orElse(null);
        if (result != null && result.kind() == Source.Kind.CONSTANT) {
            asm.li(XReg.A0, result.constant());
        }
        int stackBytes = scratchBytes + (binding.returnsLength() ? SAVED_RESULT_BYTES : 0);
        return new KernelCode(
                kernels.getFirst().kernel(),
                asm.cpu(),
                asm.code(),
                stackBytes,
                List.of(),
                List.of());
    }

    /** C2 itself takes an offset off a length that it passes. */
    private boolean hasOffset(Length length) {
        return length.isRelative() && !stub.parameters().contains(Argument.LENGTH);
    }

    /** Turns the parameter that gives the length into a number of bytes, and names its register. */
    private XReg toBytes(Length length) {
        XReg bytes = registerWith(length.parameter());
        if (hasOffset(length)) {
            asm.subw(bytes, bytes, registerWith(length.offset()));
        }
        if (length.shift() != 0) {
            asm.slliw(bytes, bytes, length.shift());
        }
        if (length.block() != null) {
            XReg block = stub.registerOf(length.block());
            asm.addw(bytes, bytes, block);
            asm.remuw(XReg.T0, bytes, block);
            asm.subw(bytes, bytes, XReg.T0);
        } else if (length.bias() != 0) {
            asm.addiw(bytes, bytes, length.bias());
        }
        if (length.mask() != -1) {
            asm.andi(bytes, bytes, length.mask());
        }
        return bytes;
    }

    private XReg reached(Length length, XReg bytes) {
        XReg offset = registerWith(length.offset());
        asm.addw(offset, offset, bytes);
        return offset;
    }

    private XReg registerWith(String parameter) {
        for (Binding.Passed passed : binding.passedToStub()) {
            if (passed.source().parameter().equals(parameter)) {
                return stub.registerOf(passed.argument());
            }
        }
        throw new BindingException(stub + " can't work out its length without " + parameter);
    }

    private void either(XReg isSecond) {
        Label second = asm.label("second_kernel");
        Label done = asm.label("either_kernel");
        asm.bnez(isSecond, second);
        asm.append(kernels.getFirst().code());
        asm.j(done);
        asm.bind(second);
        asm.append(kernels.getLast().code());
        asm.bind(done);
    }

    private void accessSavedResult(Op op, XReg result) {
        if (Imm.fits12(scratchBytes)) {
            asm.emit(op, result, new Imm(scratchBytes), XReg.SP);
        } else {
            asm.addConstant(XReg.T0, XReg.SP, scratchBytes, XReg.T0);
            asm.emit(op, result, new Imm(0), XReg.T0);
        }
    }

    private void moveArguments(XReg bytes) {
        Map<Integer, XReg> pending = new LinkedHashMap<>();
        for (Argument argument : contract.arguments()) {
            XReg from = argument == Argument.LENGTH ? bytes : XReg.ZERO;
            from = stub.parameters().contains(argument) ? stub.registerOf(argument) : from;
            int to = contract.registerOf(argument).number();
            if (from.number() != 0 && from.number() != to) {
                pending.put(to, from);
            }
        }
        while (!pending.isEmpty()) {
            moveOne(pending);
        }
        for (Binding.Passed passed : binding.passed()) {
            if (!stub.parameters().contains(passed.argument())) {
                workOut(passed.argument(), passed.source());
            }
        }
    }

    private void workOut(Argument argument, Source source) {
        XReg register = contract.registerOf(argument);
        Argument block = binding.length().block();
        if (source.kind() == Source.Kind.CONSTANT && block != null) {
            asm.mv(register, contract.registerOf(block));
        } else if (source.kind() == Source.Kind.CONSTANT) {
            asm.li(register, source.constant());
        } else if (source.kind() != Source.Kind.LAST_BLOCK) {
            asm.comment("The length of an array lies just before its first element.");
            asm.lw(register, contract.registerOf(binding.measuredBy(argument)), -Integer.BYTES);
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
}
