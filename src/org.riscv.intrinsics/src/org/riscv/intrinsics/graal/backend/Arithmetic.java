package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.calc.Condition;
import jdk.graal.compiler.core.common.calc.FloatConvert;
import jdk.graal.compiler.core.common.memory.MemoryExtendKind;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.core.common.spi.ForeignCallSignature;
import jdk.graal.compiler.core.target.Backend;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.Variable;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.meta.ValueKind;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Op;

import java.math.RoundingMode;

/** Adds floating point, loads and stores to the integer instructions. */
final class Arithmetic extends IntegerArithmetic {
    /** How a conversion names a long, where 0 is an int. */
    private static final int LONG = 2;

    Arithmetic(Cpu cpu) {
        super(cpu);
    }

    private Variable emit(ValueKind<?> kind, FloatOp op, Value a, Value b) {
        return emit(
                kind,
                "F" + op,
                op.latency(),
                (asm, result, in) ->
                        asm.emit(
                                op,
                                Kinds.isWide(a),
                                Registers.number(result),
                                Registers.number(in[0]),
                                Registers.number(in[1])),
                asAllocatable(a),
                asAllocatable(b));
    }

    private Variable emit(FloatOp op, Value a, Value b) {
        return emit(a.getValueKind(), op, a, b);
    }

    /** An instruction with one source, whose second field says which variant it is. */
    private Variable convert(
            ValueKind<?> kind, FloatOp op, boolean isDouble, int variant, Value input) {
        return emit(
                kind,
                "F" + op,
                op.latency(),
                (asm, result, in) ->
                        asm.emit(
                                op,
                                isDouble,
                                Registers.number(result),
                                Registers.number(in[0]),
                                variant),
                asAllocatable(input));
    }

    /** The test of an integer that holds when the comparison of two floats does. */
    BranchOps.Test compare(Condition condition, boolean unorderedIsTrue, Value x, Value y) {
        Value holds =
                switch (unorderedIsTrue ? condition.negate() : condition) {
                    case EQ -> emit(Kinds.INT, FloatOp.EQ, x, y);
                    case LT -> emit(Kinds.INT, FloatOp.LT, x, y);
                    case LE -> emit(Kinds.INT, FloatOp.LE, x, y);
                    case GT -> emit(Kinds.INT, FloatOp.LT, y, x);
                    case GE -> emit(Kinds.INT, FloatOp.LE, y, x);
                    case NE ->
                            emitOr(
                                    emit(Kinds.INT, FloatOp.LT, x, y),
                                    emit(Kinds.INT, FloatOp.LT, y, x));
                    default -> throw new Unsupported("unsigned comparisons of floats");
                };
        return new BranchOps.Test(unorderedIsTrue ? Op.BEQ : Op.BNE, holds, Kinds.constant(0));
    }

    @Override
    protected Variable emitAdd(LIRKind kind, Value a, Value b, boolean exact) {
        return Kinds.isFloat(a) ? emit(FloatOp.ADD, a, b) : super.emitAdd(kind, a, b, exact);
    }

    @Override
    protected Variable emitSub(LIRKind kind, Value a, Value b, boolean exact) {
        return Kinds.isFloat(a) ? emit(FloatOp.SUB, a, b) : super.emitSub(kind, a, b, exact);
    }

    @Override
    public Value emitMul(Value a, Value b, boolean exact) {
        return Kinds.isFloat(a) ? emit(FloatOp.MUL, a, b) : super.emitMul(a, b, exact);
    }

    @Override
    public Value emitDiv(Value a, Value b, @Nullable LIRFrameState state) {
        return Kinds.isFloat(a) ? emit(FloatOp.DIV, a, b) : super.emitDiv(a, b, state);
    }

    @Override
    public Value emitRem(Value a, Value b, @Nullable LIRFrameState state) {
        if (!Kinds.isFloat(a)) {
            return super.emitRem(a, b, state);
        }
        ForeignCallSignature call =
                Kinds.isWide(a) ? Backend.ARITHMETIC_DREM : Backend.ARITHMETIC_FREM;
        return getLIRGen()
                .emitForeignCall(getLIRGen().getForeignCalls().lookupForeignCall(call), null, a, b);
    }

    @Override
    public Value emitNegate(Value input, boolean exact) {
        return Kinds.isFloat(input)
                ? emit(FloatOp.SGNJN, input, input)
                : super.emitNegate(input, exact);
    }

    @Override
    public Value emitMathAbs(Value input) {
        return Kinds.isFloat(input) ? emit(FloatOp.SGNJX, input, input) : super.emitMathAbs(input);
    }

    @Override
    public Value emitMathSqrt(Value input) {
        return convert(input.getValueKind(), FloatOp.SQRT, Kinds.isWide(input), 0, input);
    }

    @Override
    public Value emitMathCopySign(Value magnitude, Value sign) {
        return emit(FloatOp.SGNJ, magnitude, sign);
    }

    /** Zeros and NaN give themselves. */
    @Override
    public Value emitMathSignum(Value input) {
        boolean isDouble = Kinds.isWide(input);
        Value zero = constant(0, isDouble);
        Value one = constant(1, isDouble);
        return getLIRGen()
                .emitConditionalMove(
                        input.getPlatformKind(),
                        zero,
                        emitMathAbs(input),
                        Condition.LT,
                        false,
                        emitMathCopySign(one, input),
                        input);
    }

    @Override
    public Value emitMathMax(Value a, Value b) {
        return Kinds.isFloat(a) ? keepingNaN(FloatOp.MAX, a, b) : super.emitMathMax(a, b);
    }

    @Override
    public Value emitMathMin(Value a, Value b) {
        return Kinds.isFloat(a) ? keepingNaN(FloatOp.MIN, a, b) : super.emitMathMin(a, b);
    }

    /** The instructions order zeros as Java does, but pass a NaN over. */
    private Value keepingNaN(FloatOp op, Value a, Value b) {
        return unlessNaN(a, unlessNaN(b, emit(op, a, b)));
    }

    private Value unlessNaN(Value tested, Value otherwise) {
        return getLIRGen()
                .emitConditionalMove(
                        tested.getPlatformKind(),
                        tested,
                        tested,
                        Condition.EQ,
                        false,
                        otherwise,
                        tested);
    }

    /** From 2^52 on every double is whole. The sign is put back for the sake of -0.0. */
    @Override
    public Value emitRound(Value input, RoundingMode mode) {
        FloatOp op =
                switch (mode) {
                    case NEAREST -> FloatOp.TO_NEAREST_INTEGER;
                    case DOWN -> FloatOp.TO_LOWER_INTEGER;
                    case UP -> FloatOp.TO_HIGHER_INTEGER;
                    case TRUNCATE -> FloatOp.TO_INTEGER;
                };
        boolean isDouble = Kinds.isWide(input);
        Value whole = toInteger(Kinds.WORD, op, input, false);
        Value rounded = convert(input.getValueKind(), FloatOp.FROM_INTEGER, isDouble, LONG, whole);
        return getLIRGen()
                .emitConditionalMove(
                        input.getPlatformKind(),
                        emitMathAbs(input),
                        constant(0x1p52, isDouble),
                        Condition.LT,
                        false,
                        emitMathCopySign(rounded, input),
                        input);
    }

    /** Rounded downwards, the sum never reaches a whole number that the exact one is below. */
    @Override
    public Value emitRoundFloatToInteger(Value input) {
        boolean isDouble = Kinds.isWide(input);
        Value sum = emit(FloatOp.ADD_DOWN, input, constant(0.5, isDouble));
        return toInteger(isDouble ? Kinds.WORD : Kinds.INT, FloatOp.TO_LOWER_INTEGER, sum, true);
    }

    private Value constant(double value, boolean isDouble) {
        return getLIRGen()
                .emitJavaConstant(
                        isDouble
                                ? JavaConstant.forDouble(value)
                                : JavaConstant.forFloat((float) value));
    }

    @Override
    public Value emitFusedMultiplyAdd(Value a, Value b, Value c) {
        return emit(
                a.getValueKind(),
                "FMADD",
                RiscvOp.FLOAT,
                (asm, result, in) ->
                        asm.buffer.emitInt(
                                FloatOp.multiplyAdd(
                                        Kinds.isWide(a),
                                        Registers.number(result),
                                        Registers.number(in[0]),
                                        Registers.number(in[1]),
                                        Registers.number(in[2]))),
                asAllocatable(a),
                asAllocatable(b),
                asAllocatable(c));
    }

    @Override
    public Value emitXorFP(Value a, Value b) {
        LIRKind bits = Kinds.isWide(a) ? Kinds.WORD : Kinds.INT;
        return emitReinterpret(
                a.getValueKind(LIRKind.class),
                emitXor(emitReinterpret(bits, a), emitReinterpret(bits, b)));
    }

    @Override
    public Value emitFloatConvert(
            FloatConvert op, Value input, boolean canBeNaN, boolean canOverflow) {
        return switch (op) {
            case F2D -> convert(Kinds.DOUBLE, FloatOp.CONVERT, true, 0, input);
            case D2F -> convert(Kinds.SINGLE, FloatOp.CONVERT, false, 1, input);
            case I2F, L2F ->
                    convert(
                            Kinds.SINGLE,
                            FloatOp.FROM_INTEGER,
                            false,
                            Kinds.isWide(input) ? LONG : 0,
                            input);
            case I2D, L2D ->
                    convert(
                            Kinds.DOUBLE,
                            FloatOp.FROM_INTEGER,
                            true,
                            Kinds.isWide(input) ? LONG : 0,
                            input);
            case F2I, D2I -> toInteger(Kinds.INT, FloatOp.TO_INTEGER, input, canBeNaN);
            case F2L, D2L -> toInteger(Kinds.WORD, FloatOp.TO_INTEGER, input, canBeNaN);
            default -> throw new Unsupported("the conversion " + op);
        };
    }

    /** The instruction saturates as Java does, but gives the greatest value for NaN, not 0. */
    private Value toInteger(LIRKind kind, FloatOp op, Value input, boolean canBeNaN) {
        int variant = kind.equals(Kinds.WORD) ? LONG : 0;
        Value saturated = convert(kind, op, Kinds.isWide(input), variant, input);
        if (!canBeNaN) {
            return saturated;
        }
        Value isNumber = emit(Kinds.INT, FloatOp.EQ, input, input);
        return emit(kind, Op.AND, saturated, emit(kind, Op.SUB, Kinds.constant(0), isNumber));
    }

    @Override
    public Value emitReinterpret(LIRKind to, Value input) {
        if (Kinds.isFloat(input) == Kinds.isFloat(to.getPlatformKind())) {
            return getLIRGen().emitMove(getLIRGen().toRegisterKind(to), input);
        }
        return convert(
                to,
                Kinds.isFloat(input) ? FloatOp.TO_BITS : FloatOp.FROM_BITS,
                Kinds.isWide(input),
                0,
                input);
    }

    @Override
    public Variable emitLoad(
            LIRKind kind,
            Value address,
            @Nullable LIRFrameState state,
            MemoryOrderMode order,
            MemoryExtendKind extend) {
        boolean wide = extend.isExtended() && extend.getExtendedBitSize() == Long.SIZE;
        Variable result = variable(wide ? Kinds.WORD : kind);
        Op load = Kinds.load(kind, extend.isZeroExtend());
        getLIRGen()
                .append(
                        new MemoryOps.Access(
                                load, result, Value.ILLEGAL, address(address), state, order));
        return result;
    }

    @Override
    public void emitStore(
            ValueKind<?> kind,
            Value address,
            Value input,
            @Nullable LIRFrameState state,
            MemoryOrderMode order) {
        getLIRGen()
                .append(
                        new MemoryOps.Access(
                                Kinds.store(kind),
                                Value.ILLEGAL,
                                input,
                                address(address),
                                state,
                                order));
    }

    AddressValue address(Value address) {
        return address instanceof AddressValue parts
                ? parts
                : new AddressValue(
                        asAllocatable(address), Value.ILLEGAL, AddressValue.Scale.NONE, 0);
    }
}
