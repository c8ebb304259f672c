package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.calc.FloatConvert;
import jdk.graal.compiler.core.common.memory.MemoryExtendKind;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.Variable;
import jdk.graal.compiler.lir.gen.ArithmeticLIRGenerator;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.meta.ValueKind;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Op;

/** Chooses instructions for integer arithmetic, loads and stores. It uses RV64IM only. */
final class IntegerArithmetic extends ArithmeticLIRGenerator {
    private Variable emit(LIRKind kind, Op op, Value left, Value right) {
        Variable result = getLIRGen().newVariable(getLIRGen().toRegisterKind(kind));
        getLIRGen().append(new BinaryOp(op, result, left, right));
        return result;
    }

    private Variable emit(Op wide, Op narrow, Value left, Value right) {
        return emit(LIRKind.combine(left, right), Kinds.isWide(left) ? wide : narrow, left, right);
    }

    private static Value constant(int value) {
        return new ConstantValue(Kinds.INT, JavaConstant.forInt(value));
    }

    @Override
    protected boolean isNumericInteger(PlatformKind kind) {
        return ((RISCV64Kind) kind).isInteger();
    }

    @Override
    protected Variable emitAdd(LIRKind kind, Value a, Value b, boolean setFlags) {
        return emit(kind, Kinds.isWide(a) ? Op.ADD : Op.ADDW, a, b);
    }

    @Override
    protected Variable emitSub(LIRKind kind, Value a, Value b, boolean setFlags) {
        return emit(kind, Kinds.isWide(a) ? Op.SUB : Op.SUBW, a, b);
    }

    @Override
    public Value emitNegate(Value input, boolean setFlags) {
        return emit(
                LIRKind.combine(input), Kinds.isWide(input) ? Op.SUB : Op.SUBW, constant(0), input);
    }

    @Override
    public Value emitMul(Value a, Value b, boolean setFlags) {
        return emit(Op.MUL, Op.MULW, a, b);
    }

    @Override
    public Value emitMulHigh(Value a, Value b) {
        if (Kinds.isWide(a)) {
            return emit(Kinds.WORD, Op.MULH, a, b);
        }
        return emit(Kinds.INT, Op.SRA, emit(Kinds.WORD, Op.MUL, a, b), constant(Integer.SIZE));
    }

    @Override
    public Value emitUMulHigh(Value a, Value b) {
        throw new Unsupported("unsigned high products");
    }

    @Override
    public Value emitDiv(Value a, Value b, LIRFrameState state) {
        return emit(Op.DIV, Op.DIVW, a, b);
    }

    @Override
    public Value emitRem(Value a, Value b, LIRFrameState state) {
        return emit(Op.REM, Op.REMW, a, b);
    }

    @Override
    public Value emitUDiv(Value a, Value b, LIRFrameState state) {
        return emit(Op.DIVU, Op.DIVUW, a, b);
    }

    @Override
    public Value emitURem(Value a, Value b, LIRFrameState state) {
        return emit(Op.REMU, Op.REMUW, a, b);
    }

    @Override
    public Value emitNot(Value input) {
        return emit(LIRKind.combine(input), Op.XOR, input, constant(-1));
    }

    @Override
    public Value emitAnd(Value a, Value b) {
        return emit(Op.AND, Op.AND, a, b);
    }

    @Override
    public Value emitOr(Value a, Value b) {
        return emit(Op.OR, Op.OR, a, b);
    }

    @Override
    public Value emitXor(Value a, Value b) {
        return emit(Op.XOR, Op.XOR, a, b);
    }

    @Override
    public Value emitShl(Value a, Value b) {
        return emit(Op.SLL, Op.SLLW, a, b);
    }

    @Override
    public Value emitShr(Value a, Value b) {
        return emit(Op.SRA, Op.SRAW, a, b);
    }

    @Override
    public Value emitUShr(Value a, Value b) {
        return emit(Op.SRL, Op.SRLW, a, b);
    }

    @Override
    public Value emitNarrow(Value input, int bits) {
        return Kinds.isWide(input) ? emit(Kinds.INT, Op.ADDW, input, constant(0)) : input;
    }

    @Override
    public Value emitSignExtend(Value input, int fromBits, int toBits) {
        if (fromBits == Integer.SIZE) {
            return emit(Kinds.WORD, Op.ADDW, input, constant(0));
        }
        return extend(Op.SRA, input, fromBits, toBits);
    }

    @Override
    public Value emitZeroExtend(
            Value input, int fromBits, int toBits, boolean explicit, boolean changesKind) {
        return extend(Op.SRL, input, fromBits, toBits);
    }

    private Value extend(Op shiftDown, Value input, int fromBits, int toBits) {
        Value distance = constant(Long.SIZE - fromBits);
        Value atTop = emit(Kinds.WORD, Op.SLL, input, distance);
        return emit(toBits > Integer.SIZE ? Kinds.WORD : Kinds.INT, shiftDown, atTop, distance);
    }

    @Override
    public Value emitMathAbs(Value input) {
        Value sign =
                emitShr(input, constant(Kinds.isWide(input) ? Long.SIZE - 1 : Integer.SIZE - 1));
        return emitSub(emitXor(input, sign), sign, false);
    }

    @Override
    public Variable emitLoad(
            LIRKind kind,
            Value address,
            LIRFrameState state,
            MemoryOrderMode order,
            MemoryExtendKind extend) {
        requirePlain(state, order);
        Variable result = getLIRGen().newVariable(getLIRGen().toRegisterKind(kind));
        getLIRGen()
                .append(
                        new MemoryOps.Load(
                                kind.getPlatformKind().getSizeInBytes(),
                                result,
                                (AddressValue) address));
        return result;
    }

    @Override
    public void emitStore(
            ValueKind<?> kind,
            Value address,
            Value input,
            LIRFrameState state,
            MemoryOrderMode order) {
        requirePlain(state, order);
        if (!LIRKind.isValue(kind)) {
            throw new Unsupported("stores of references, which need the collector's barriers");
        }
        getLIRGen()
                .append(
                        new MemoryOps.Store(
                                kind.getPlatformKind().getSizeInBytes(),
                                input,
                                (AddressValue) address));
    }

    private static void requirePlain(@Nullable LIRFrameState state, MemoryOrderMode order) {
        if (state != null || MemoryOrderMode.ordersMemoryAccesses(order)) {
            throw new Unsupported("volatile or trapping memory accesses");
        }
    }

    @Override
    public Value emitXorFP(Value a, Value b) {
        throw new Unsupported("floating point");
    }

    @Override
    public Value emitFloatConvert(
            FloatConvert op, Value input, boolean canBeNaN, boolean canOverflow) {
        throw new Unsupported("floating point");
    }

    @Override
    public Value emitReinterpret(LIRKind to, Value input) {
        throw new Unsupported("floating point");
    }

    @Override
    public Value emitMathSqrt(Value input) {
        throw new Unsupported("floating point");
    }

    @Override
    public Value emitMathSignum(Value input) {
        throw new Unsupported("floating point");
    }

    @Override
    public Value emitMathCopySign(Value magnitude, Value sign) {
        throw new Unsupported("floating point");
    }

    @Override
    public Value emitFusedMultiplyAdd(Value a, Value b, Value c) {
        throw new Unsupported("floating point");
    }

    @Override
    public Value emitBitCount(Value input) {
        throw new Unsupported("bit counts");
    }

    @Override
    public Value emitBitScanForward(Value input) {
        throw new Unsupported("bit counts");
    }

    @Override
    public Value emitBitScanReverse(Value input) {
        throw new Unsupported("bit counts");
    }
}
