package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.calc.Condition;
import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.Variable;
import jdk.graal.compiler.lir.gen.ArithmeticLIRGenerator;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.meta.ValueKind;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.Objects;

/**
 * Chooses instructions for integer arithmetic. An int is held sign-extended, and the upper bits of
 * anything narrower mean nothing.
 */
abstract class IntegerArithmetic extends ArithmeticLIRGenerator {
    private static final Value ZERO = Kinds.constant(0);

    private final Cpu cpu;

    /** Whether the last exact operation overflowed. RISC-V has no flags. */
    private BranchOps.@Nullable Test overflow;

    IntegerArithmetic(Cpu cpu) {
        this.cpu = cpu;
    }

    final Variable emit(ValueKind<?> kind, Op op, Value left, Value right) {
        Variable result = variable(kind);
        getLIRGen().append(new BinaryOp(op, result, left, right));
        return result;
    }

    final Variable emit(ValueKind<?> kind, String name, Sequence.Body body, Value... inputs) {
        return emit(kind, name, 1, body, inputs);
    }

    /** Some instructions that do nothing but give a result, so many cycles later. */
    final Variable emit(
            ValueKind<?> kind, String name, int cycles, Sequence.Body body, Value... inputs) {
        Variable result = variable(kind);
        getLIRGen().append(new Sequence(name, result, body, inputs).taking(cycles));
        return result;
    }

    final Variable variable(ValueKind<?> kind) {
        return getLIRGen().newVariable(getLIRGen().toRegisterKind((LIRKind) kind));
    }

    private Variable binary(Op wide, Op narrow, Value left, Value right) {
        return emit(LIRKind.combine(left, right), Kinds.isWide(left) ? wide : narrow, left, right);
    }

    private Variable commuting(Op op, Value a, Value b) {
        return LIRValueUtil.isConstantValue(a) ? binary(op, op, b, a) : binary(op, op, a, b);
    }

    private Variable unary(ValueKind<?> kind, Op op, Value input) {
        return emit(
                kind,
                op.name(),
                (asm, result, in) -> asm.emit(op, Registers.of(result), asm.use(in[0], XReg.T0)),
                input);
    }

    final boolean has(Extension extension) {
        return cpu.has(extension);
    }

    final BranchOps.Test overflow() {
        return Objects.requireNonNull(overflow);
    }

    @Override
    protected boolean isNumericInteger(PlatformKind kind) {
        return !Kinds.isFloat(kind);
    }

    @Override
    protected Variable emitAdd(LIRKind kind, Value a, Value b, boolean exact) {
        boolean swap = LIRValueUtil.isConstantValue(a);
        Variable sum = emit(kind, Kinds.isWide(a) ? Op.ADD : Op.ADDW, swap ? b : a, swap ? a : b);
        if (exact) {
            overflow =
                    Kinds.isWide(a)
                            ? differ(less(sum, a), less(b, ZERO))
                            : differ(sum, emit(Kinds.WORD, Op.ADD, a, b));
        }
        return sum;
    }

    @Override
    protected Variable emitSub(LIRKind kind, Value a, Value b, boolean exact) {
        Variable rest = emit(kind, Kinds.isWide(a) ? Op.SUB : Op.SUBW, a, b);
        if (exact) {
            overflow =
                    Kinds.isWide(a)
                            ? differ(less(a, b), less(rest, ZERO))
                            : differ(rest, emit(Kinds.WORD, Op.SUB, a, b));
        }
        return rest;
    }

    @Override
    public Value emitNegate(Value input, boolean exact) {
        Value zero = new ConstantValue(input.getValueKind(), JavaConstant.INT_0);
        return emitSub(LIRKind.combine(input), zero, input, exact);
    }

    @Override
    public Value emitMul(Value a, Value b, boolean exact) {
        Variable product = binary(Op.MUL, Op.MULW, a, b);
        if (exact) {
            overflow =
                    Kinds.isWide(a)
                            ? differ(
                                    emitMulHigh(a, b),
                                    emitShr(product, Kinds.constant(Long.SIZE - 1)))
                            : differ(product, emit(Kinds.WORD, Op.MUL, a, b));
        }
        return product;
    }

    private Value less(Value a, Value b) {
        return emit(Kinds.INT, Op.SLT, a, b);
    }

    private static BranchOps.Test differ(Value a, Value b) {
        return new BranchOps.Test(Op.BNE, a, b);
    }

    @Override
    public Value emitMulHigh(Value a, Value b) {
        return Kinds.isWide(a)
                ? emit(Kinds.WORD, Op.MULH, a, b)
                : upperHalf(emit(Kinds.WORD, Op.MUL, a, b));
    }

    @Override
    public Value emitUMulHigh(Value a, Value b) {
        Value half = Kinds.constant(Integer.SIZE);
        return Kinds.isWide(a)
                ? emit(Kinds.WORD, Op.MULHU, a, b)
                : upperHalf(
                        emit(
                                Kinds.WORD,
                                Op.MULHU,
                                emit(Kinds.WORD, Op.SLL, a, half),
                                emit(Kinds.WORD, Op.SLL, b, half)));
    }

    private Value upperHalf(Value product) {
        return emit(Kinds.INT, Op.SRA, product, Kinds.constant(Integer.SIZE));
    }

    @Override
    public Value emitDiv(Value a, Value b, @Nullable LIRFrameState state) {
        return binary(Op.DIV, Op.DIVW, a, divisor(b, state));
    }

    @Override
    public Value emitRem(Value a, Value b, @Nullable LIRFrameState state) {
        return binary(Op.REM, Op.REMW, a, divisor(b, state));
    }

    @Override
    public Value emitUDiv(Value a, Value b, @Nullable LIRFrameState state) {
        return binary(Op.DIVU, Op.DIVUW, a, divisor(b, state));
    }

    @Override
    public Value emitURem(Value a, Value b, @Nullable LIRFrameState state) {
        return binary(Op.REMU, Op.REMUW, a, divisor(b, state));
    }

    /** Graal gives a state where it expects a division by zero to trap, which here it does not. */
    private Value divisor(Value divisor, @Nullable LIRFrameState state) {
        if (state != null) {
            Value why =
                    new ConstantValue(
                            Kinds.INT,
                            getLIRGen()
                                    .getMetaAccess()
                                    .encodeDeoptActionAndReason(
                                            DeoptimizationAction.InvalidateReprofile,
                                            DeoptimizationReason.ArithmeticException,
                                            0));
            Sequence.Body test =
                    (asm, unused, in) ->
                            asm.branch(
                                    Op.BEQ,
                                    asm.use(in[0], XReg.T0),
                                    XReg.ZERO,
                                    asm.buffer.outOfLine(() -> asm.deoptimize(why, ZERO, state)));
            getLIRGen().append(new Sequence("ZERO_CHECK", Value.ILLEGAL, test, divisor).in(state));
        }
        return divisor;
    }

    @Override
    public Value emitNot(Value input) {
        return emit(LIRKind.combine(input), Op.XOR, input, Kinds.constant(-1));
    }

    @Override
    public Value emitAnd(Value a, Value b) {
        return commuting(Op.AND, a, b);
    }

    @Override
    public Value emitOr(Value a, Value b) {
        return commuting(Op.OR, a, b);
    }

    @Override
    public Value emitXor(Value a, Value b) {
        return commuting(Op.XOR, a, b);
    }

    @Override
    public Value emitShl(Value a, Value b) {
        return binary(Op.SLL, Op.SLLW, a, b);
    }

    @Override
    public Value emitShr(Value a, Value b) {
        return binary(Op.SRA, Op.SRAW, a, b);
    }

    @Override
    public Value emitUShr(Value a, Value b) {
        return binary(Op.SRL, Op.SRLW, a, b);
    }

    @Override
    public Value emitNarrow(Value input, int bits) {
        return Kinds.isWide(input)
                ? emit(LIRKind.combine(input).changeType(RISCV64Kind.DWORD), Op.ADDW, input, ZERO)
                : input;
    }

    @Override
    public Value emitSignExtend(Value input, int fromBits, int toBits) {
        LIRKind kind = toBits > Integer.SIZE ? Kinds.WORD : Kinds.INT;
        if (fromBits == Integer.SIZE) {
            return getLIRGen().emitMove(kind, input);
        }
        if (cpu.has(Extension.ZBB) && (fromBits == Byte.SIZE || fromBits == Short.SIZE)) {
            return unary(kind, fromBits == Byte.SIZE ? Op.SEXT_B : Op.SEXT_H, input);
        }
        return byShifts(kind, Op.SRA, input, fromBits);
    }

    @Override
    public Value emitZeroExtend(
            Value input, int fromBits, int toBits, boolean explicit, boolean changesKind) {
        LIRKind kind = toBits > Integer.SIZE ? Kinds.WORD : Kinds.INT;
        if (fromBits <= Byte.SIZE) {
            return emit(kind, Op.AND, input, Kinds.constant((1 << fromBits) - 1));
        }
        if (fromBits == Short.SIZE && cpu.has(Extension.ZBB)) {
            return unary(kind, Op.ZEXT_H, input);
        }
        if (fromBits == Integer.SIZE && cpu.has(Extension.ZBA)) {
            return emit(kind, Op.ADD_UW, input, ZERO);
        }
        return byShifts(kind, Op.SRL, input, fromBits);
    }

    private Value byShifts(LIRKind kind, Op down, Value input, int fromBits) {
        Value distance = Kinds.constant(Long.SIZE - fromBits);
        return emit(kind, down, emit(Kinds.WORD, Op.SLL, input, distance), distance);
    }

    @Override
    public Value emitMathAbs(Value input) {
        if (cpu.has(Extension.ZBB)) {
            return emitMathMax(input, emitNegate(input, false));
        }
        Value sign =
                emitShr(
                        input,
                        Kinds.constant(Kinds.isWide(input) ? Long.SIZE - 1 : Integer.SIZE - 1));
        return emitSub(emitXor(input, sign), sign, false);
    }

    @Override
    public Value emitMathMax(Value a, Value b) {
        return pick(Op.MAX, Condition.GE, a, b);
    }

    @Override
    public Value emitMathMin(Value a, Value b) {
        return pick(Op.MIN, Condition.LT, a, b);
    }

    @Override
    public Value emitMathUnsignedMax(Value a, Value b) {
        return pick(Op.MAXU, Condition.AE, a, b);
    }

    @Override
    public Value emitMathUnsignedMin(Value a, Value b) {
        return pick(Op.MINU, Condition.BT, a, b);
    }

    private Value pick(Op op, Condition first, Value a, Value b) {
        return cpu.has(Extension.ZBB)
                ? binary(op, op, a, b)
                : getLIRGen().emitConditionalMove(a.getPlatformKind(), a, b, first, false, a, b);
    }

    @Override
    public Value emitBitCount(Value input) {
        return count(Op.CPOP, Op.CPOPW, input);
    }

    @Override
    public Value emitCountLeadingZeros(Value input) {
        return count(Op.CLZ, Op.CLZW, input);
    }

    @Override
    public Value emitCountTrailingZeros(Value input) {
        return count(Op.CTZ, Op.CTZW, input);
    }

    @Override
    public Value emitBitScanForward(Value input) {
        return emitCountTrailingZeros(input);
    }

    @Override
    public Value emitBitScanReverse(Value input) {
        int top = Kinds.isWide(input) ? Long.SIZE - 1 : Integer.SIZE - 1;
        return emit(Kinds.INT, Op.SUBW, Kinds.constant(top), emitCountLeadingZeros(input));
    }

    private Value count(Op wide, Op narrow, Value input) {
        requireZbb();
        return unary(Kinds.INT, Kinds.isWide(input) ? wide : narrow, input);
    }

    final Variable reverseBytes(Value input) {
        requireZbb();
        Variable reversed = unary(Kinds.WORD, Op.REV8, input);
        return Kinds.isWide(input) ? reversed : (Variable) upperHalf(reversed);
    }

    private void requireZbb() {
        if (!cpu.has(Extension.ZBB)) {
            throw new Unsupported("bit counts and byte swaps as one node without Zbb");
        }
    }
}
