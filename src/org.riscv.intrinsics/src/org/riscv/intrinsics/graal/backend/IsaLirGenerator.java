package org.riscv.intrinsics.graal.backend;

import static jdk.vm.ci.code.MemoryBarriers.LOAD_LOAD;
import static jdk.vm.ci.code.MemoryBarriers.LOAD_STORE;
import static jdk.vm.ci.code.MemoryBarriers.STORE_LOAD;
import static jdk.vm.ci.code.MemoryBarriers.STORE_STORE;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.calc.Condition;
import jdk.graal.compiler.core.common.memory.BarrierType;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.lir.LIRInstruction;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.LabelRef;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.SwitchStrategy;
import jdk.graal.compiler.lir.Variable;
import jdk.graal.compiler.lir.gen.LIRGenerationResult;
import jdk.graal.compiler.lir.gen.LIRGenerator;
import jdk.graal.compiler.nodes.spi.CoreProviders;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.StackSlot;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.meta.ValueKind;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes the LIR ops that any runtime would need: branches, selections, switches and atomics. */
abstract class IsaLirGenerator extends LIRGenerator {
    /** {@code fence w, 0}, which the assembler has no use for. */
    private static final int PAUSE = 0x0100000f;

    private static final Value ZERO = Kinds.constant(0);

    final Arithmetic arithmetic;

    IsaLirGenerator(Arithmetic arithmetic, CoreProviders providers, LIRGenerationResult result) {
        super(new Kinds(), arithmetic, null, new Moves(), providers, result);
        this.arithmetic = arithmetic;
    }

    @Override
    public <K extends ValueKind<K>> K toRegisterKind(K kind) {
        return kind.getPlatformKind().getSizeInBytes() < Integer.BYTES
                ? kind.changeType(RISCV64Kind.DWORD)
                : kind;
    }

    @Override
    public boolean isReservedRegister(Register register) {
        return !Registers.isAllocatable(register);
    }

    @Override
    public Variable emitAddress(AllocatableValue slot) {
        return (Variable) append(new Moves.SlotAddress(newVariable(Kinds.WORD), slot)).result;
    }

    @Override
    public void emitJump(LabelRef label) {
        append(new StandardOp.JumpOp(label));
    }

    private BranchOps.Test test(
            PlatformKind kind, Value x, Value y, Condition condition, boolean unorderedIsTrue) {
        if (Kinds.isFloat(kind)) {
            return arithmetic.compare(condition, unorderedIsTrue, x, y);
        }
        int bits = kind.getSizeInBytes() * Byte.SIZE;
        return bits < Integer.SIZE
                ? BranchOps.Test.of(
                        condition,
                        arithmetic.emitSignExtend(x, bits, Integer.SIZE),
                        arithmetic.emitSignExtend(y, bits, Integer.SIZE))
                : BranchOps.Test.of(condition, x, y);
    }

    private BranchOps.Test noneInCommon(Value x, Value y) {
        return new BranchOps.Test(Op.BEQ, arithmetic.emitAnd(x, y), ZERO);
    }

    @Override
    public void emitCompareBranch(
            PlatformKind kind,
            Value x,
            Value y,
            Condition condition,
            boolean unorderedIsTrue,
            LabelRef ifTrue,
            LabelRef ifFalse,
            double probability) {
        append(
                new BranchOps.Branch(
                        test(kind, x, y, condition, unorderedIsTrue),
                        ifTrue,
                        ifFalse,
                        probability));
    }

    @Override
    public void emitIntegerTestBranch(
            Value x, Value y, LabelRef ifTrue, LabelRef ifFalse, double probability) {
        append(new BranchOps.Branch(noneInCommon(x, y), ifTrue, ifFalse, probability));
    }

    @Override
    public void emitOverflowCheckBranch(
            LabelRef overflow, LabelRef none, LIRKind kind, double probability) {
        append(new BranchOps.Branch(arithmetic.overflow(), overflow, none, probability));
    }

    @Override
    public Variable emitConditionalMove(
            PlatformKind kind,
            Value x,
            Value y,
            Condition condition,
            boolean unorderedIsTrue,
            Value ifTrue,
            Value ifFalse) {
        return select(test(kind, x, y, condition, unorderedIsTrue), ifTrue, ifFalse);
    }

    @Override
    public Variable emitIntegerTestMove(Value x, Value y, Value ifTrue, Value ifFalse) {
        return select(noneInCommon(x, y), ifTrue, ifFalse);
    }

    private Variable select(BranchOps.Test test, Value ifTrue, Value ifFalse) {
        LIRKind kind = toRegisterKind(LIRKind.mergeReferenceInformation(ifTrue, ifFalse));
        long first = Kinds.known(ifTrue).orElse(-1);
        long second = Kinds.known(ifFalse).orElse(-1);
        if ((first | second) == 1 && first != second) {
            return truth(
                    kind,
                    first == 1 ? test.branch() : test.branch().negated(),
                    test.left(),
                    test.right());
        }
        if (arithmetic.has(Extension.ZICOND) && !Kinds.isFloat(kind.getPlatformKind())) {
            return switch (test.branch()) {
                case BNE -> blend(kind, difference(test.left(), test.right()), ifTrue, ifFalse);
                case BLT, BLTU ->
                        blend(
                                kind,
                                truth(Kinds.INT, test.branch(), test.left(), test.right()),
                                ifTrue,
                                ifFalse);
                default ->
                        select(
                                new BranchOps.Test(
                                        test.branch().negated(), test.left(), test.right()),
                                ifFalse,
                                ifTrue);
            };
        }
        Variable result = newVariable(kind);
        append(new BranchOps.Select(result, test, ifTrue, ifFalse));
        return result;
    }

    private Variable blend(LIRKind kind, Value selector, Value unlessZero, Value ifZero) {
        return arithmetic.emit(
                kind,
                "CZERO",
                (asm, result, in) -> {
                    XReg chooser = asm.use(in[0], XReg.T2);
                    XReg first = asm.use(in[1], XReg.T0);
                    XReg second = asm.use(in[2], XReg.T1);
                    if (first.number() == 0 || second.number() == 0) {
                        boolean keepsFirst = second.number() == 0;
                        asm.zeroIf(
                                keepsFirst,
                                Registers.of(result),
                                keepsFirst ? first : second,
                                chooser);
                    } else {
                        asm.zeroIf(true, XReg.T0, first, chooser);
                        asm.zeroIf(false, XReg.T1, second, chooser);
                        asm.or(Registers.of(result), XReg.T0, XReg.T1);
                    }
                },
                selector,
                unlessZero,
                ifZero);
    }

    /** 1 if the branch would be taken, and else 0. */
    private Variable truth(LIRKind kind, Op branch, Value x, Value y) {
        return switch (branch) {
            case BLT -> arithmetic.emit(kind, Op.SLT, x, y);
            case BLTU -> arithmetic.emit(kind, Op.SLTU, x, y);
            case BEQ -> arithmetic.emit(kind, Op.SLTU, difference(x, y), Kinds.constant(1));
            case BNE -> arithmetic.emit(kind, Op.SLTU, ZERO, difference(x, y));
            default ->
                    arithmetic.emit(
                            kind, Op.XOR, truth(kind, branch.negated(), x, y), Kinds.constant(1));
        };
    }

    private Value difference(Value x, Value y) {
        boolean isZero =
                LIRValueUtil.isConstantValue(y) && LIRValueUtil.asConstant(y).isDefaultForKind();
        return isZero ? x : arithmetic.emit(Kinds.WORD, Op.XOR, x, y);
    }

    @Override
    public void emitStrategySwitch(
            SwitchStrategy strategy, AllocatableValue key, LabelRef[] targets, LabelRef otherwise) {
        append(new BranchOps.Switch(key, 0, List.of(), strategy, targets, otherwise));
    }

    @Override
    protected void emitRangeTableSwitch(
            int low,
            LabelRef otherwise,
            LabelRef[] table,
            @Nullable SwitchStrategy rest,
            LabelRef @Nullable [] restTargets,
            AllocatableValue key) {
        append(new BranchOps.Switch(key, low, List.of(table), rest, restTargets, otherwise));
    }

    /** Compares instead: on these cores a multiplication and an indirect jump cost more. */
    @Override
    protected void emitHashTableSwitch(
            JavaConstant[] keys,
            LabelRef otherwise,
            LabelRef[] targets,
            AllocatableValue key,
            Value hash) {
        SortedMap<Integer, LabelRef> cases = new TreeMap<>();
        for (int i = 0; i < keys.length; i++) {
            if (!targets[i].equals(otherwise)) {
                cases.put(keys[i].asInt(), targets[i]);
            }
        }
        if (cases.isEmpty()) {
            emitJump(otherwise);
            return;
        }
        double[] alike = new double[cases.size()];
        Arrays.fill(alike, 1.0 / alike.length);
        JavaConstant[] sorted =
                cases.keySet().stream().map(JavaConstant::forInt).toArray(JavaConstant[]::new);
        LabelRef[] labels = cases.values().toArray(LabelRef[]::new);
        emitStrategySwitch(
                SwitchStrategy.getBestStrategy(alike, sorted, labels), key, labels, otherwise);
    }

    @Override
    public Variable emitLogicCompareAndSwap(
            LIRKind kind,
            Value address,
            Value expected,
            Value value,
            Value ifSwapped,
            Value ifNot,
            MemoryOrderMode order,
            BarrierType barrier) {
        Value found = emitValueCompareAndSwap(kind, address, expected, value, order, barrier);
        return select(new BranchOps.Test(Op.BEQ, found, expected), ifSwapped, ifNot);
    }

    @Override
    public Value emitValueCompareAndSwap(
            LIRKind kind,
            Value address,
            Value expected,
            Value value,
            MemoryOrderMode order,
            BarrierType barrier) {
        return atomic(Op.LR_D, Op.LR_W, kind, address, asAllocatable(expected), value);
    }

    @Override
    public Value emitAtomicReadAndAdd(LIRKind kind, Value address, Value delta) {
        return atomic(Op.AMOADD_D, Op.AMOADD_W, kind, address, Value.ILLEGAL, delta);
    }

    @Override
    public Value emitAtomicReadAndWrite(
            LIRKind kind, Value address, Value value, BarrierType barrier) {
        return atomic(Op.AMOSWAP_D, Op.AMOSWAP_W, kind, address, Value.ILLEGAL, value);
    }

    private Value atomic(
            Op wide, Op narrow, LIRKind kind, Value address, Value expected, Value operand) {
        if (kind.getPlatformKind().getSizeInBytes() < Integer.BYTES
                || Kinds.isFloat(kind.getPlatformKind())) {
            throw new Unsupported("atomic operations on " + kind.getPlatformKind());
        }
        Variable old = newVariable(kind);
        append(
                new MemoryOps.Atomic(
                        Kinds.isWide(old) ? wide : narrow,
                        old,
                        arithmetic.address(address),
                        expected,
                        asAllocatable(operand)));
        return old;
    }

    @Override
    public void emitMembar(int barriers) {
        int before = accesses(barriers, LOAD_LOAD | LOAD_STORE, STORE_LOAD | STORE_STORE);
        int after = accesses(barriers, LOAD_LOAD | STORE_LOAD, LOAD_STORE | STORE_STORE);
        if (barriers != 0) {
            emitEffect("FENCE", (asm, unused, unusedToo) -> asm.fence(before, after));
        }
    }

    private static int accesses(int barriers, int reads, int writes) {
        return ((barriers & reads) == 0 ? 0 : Emitter.READS)
                | ((barriers & writes) == 0 ? 0 : Emitter.WRITES);
    }

    final Sequence emitEffect(String name, Sequence.Body body, Value... inputs) {
        return append(new Sequence(name, Value.ILLEGAL, body, inputs));
    }

    /** Zihintpause's hint, which other cores take as a fence that orders nothing. */
    @Override
    public void emitPause() {
        emitEffect("PAUSE", (asm, unused, unusedToo) -> asm.buffer.emitInt(PAUSE));
    }

    @Override
    public void emitSpinWait() {
        emitPause();
    }

    @Override
    public void emitHalt() {
        append(new Sequence.Exit("HALT", (asm, unused, unusedToo) -> asm.buffer.halt()));
    }

    @Override
    public Variable emitReverseBytes(Value input) {
        return arithmetic.reverseBytes(input);
    }

    @Override
    public void emitZeroMemory(Value address, Value bytes, boolean isAligned) {
        if (!isAligned) {
            throw new Unsupported("zeroing memory that is not aligned");
        }
        emitEffect(
                "ZERO",
                (asm, unused, in) -> Zeroing.emit(asm, Registers.of(in[0]), Registers.of(in[1])),
                emitMove(address),
                asAllocatable(bytes));
    }

    /** Does nothing: prefetching needs Zicbop. */
    @Override
    public void emitPrefetchAllocate(Value address) {}

    @Override
    public void emitSpeculationFence() {
        throw new Unsupported("fences against speculation, which RISC-V lacks");
    }

    @Override
    public void emitCacheWriteback(Value address) {
        throw new Unsupported("writing cache lines back");
    }

    @Override
    public void emitCacheWritebackSync(boolean before) {
        throw new Unsupported("writing cache lines back");
    }

    @Override
    public void emitOpMaskTestBranch(
            Value x,
            boolean negate,
            Value y,
            LabelRef ifTrue,
            LabelRef ifFalse,
            double probability) {
        throw new Unsupported("vector masks");
    }

    @Override
    public void emitOpMaskOrTestBranch(
            Value x,
            Value y,
            boolean zeros,
            LabelRef ifTrue,
            LabelRef ifFalse,
            double probability) {
        throw new Unsupported("vector masks");
    }

    @Override
    public Variable emitOpMaskTestMove(
            Value x, boolean negate, Value y, Value ifTrue, Value ifFalse) {
        throw new Unsupported("vector masks");
    }

    @Override
    public Variable emitOpMaskOrTestMove(
            Value x, Value y, boolean zeros, Value ifTrue, Value ifFalse) {
        throw new Unsupported("vector masks");
    }

    @Override
    protected JavaConstant zapValueForKind(PlatformKind kind) {
        throw new Unsupported("Graal's zapping of dead values");
    }

    @Override
    public LIRInstruction createZapRegisters(Register[] registers, JavaConstant[] values) {
        throw new Unsupported("Graal's zapping of dead values");
    }

    @Override
    public LIRInstruction createZapArgumentSpace(StackSlot[] slots, JavaConstant[] values) {
        throw new Unsupported("Graal's zapping of dead values");
    }
}
