package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.lab.Values;
import org.riscv.intrinsics.tools.lab.call.Buffer;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.call.Memory;
import org.riscv.intrinsics.tools.lab.harness.Answers;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.harness.Signal;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** Judges the registers and memory that a call left, or the signal that stopped it. */
final class Outcomes {
    private Outcomes() {}

    static Fault of(Call call, Answers.Stopped stop) {
        Routine routine = call.routine();
        int index = routine.indexAt(stop.pc());
        if (stop.isRunaway()) {
            return new Fault(FaultKind.HANG, "it did not finish, and was stopped", routine, index);
        }
        String place = call.describe(stop.address());
        if (stop.signal() == Signal.SEGMENTATION_FAULT) {
            String message = "it touched a guard page at " + place;
            return new Fault(FaultKind.OUT_OF_BOUNDS, message, routine, index);
        }
        if (stop.signal() == Signal.BUS_ERROR) {
            return new Fault(
                    FaultKind.MISALIGNED_ACCESS, "the CPU refused " + place, routine, index);
        }
        String message =
                "the CPU refused an instruction; for a vector one, look at vtype, vl and"
                        + " overlapping groups";
        return new Fault(FaultKind.ILLEGAL_INSTRUCTION, message, routine, index);
    }

    static Optional<Fault> ofRegisters(Call call, long[] after) {
        Routine routine = call.routine();
        for (XReg register : routine.preserved()) {
            if (after[register.number()] != call.register(register.number())) {
                String message = register + " was not preserved";
                return Optional.of(new Fault(FaultKind.CLOBBERED_REGISTER, message, routine));
            }
        }
        return Optional.empty();
    }

    static Optional<Fault> ofResults(Call call, Memory before, Memory after, long a0) {
        Values expected = call.expected(before);
        Values actual = call.valuesIn(after);
        actual.putInts(Values.RESULT, (int) a0);
        return call.reference()
                .reconcile(expected, actual)
                .map(
                        message ->
                                new Fault(
                                        FaultKind.WRONG_RESULT,
                                        message,
                                        call.routine(),
                                        -1,
                                        firstDifference(call, expected, actual)))
                .or(() -> wrongResult(call, expected, a0))
                .or(() -> wrongMemory(call, expected, before, after));
    }

    /** Where a reference takes many forms for right, it shows its own. */
    private static @Nullable Difference firstDifference(Call call, Values expected, Values actual) {
        return call.buffers().entrySet().stream()
                .filter(
                        one ->
                                one.getValue().writable()
                                        && !Arrays.equals(
                                                expected.bytes(one.getKey()),
                                                actual.bytes(one.getKey())))
                .map(
                        one ->
                                Difference.of(
                                        one.getValue(),
                                        expected.bytes(one.getKey()),
                                        actual.bytes(one.getKey())))
                .findFirst()
                .orElse(null);
    }

    private static Optional<Fault> wrongResult(Call call, Values expected, long a0) {
        return call.result(expected)
                .filter(wanted -> wanted != a0)
                .map(
                        wanted ->
                                new Fault(
                                        FaultKind.WRONG_RESULT,
                                        "the result is %#x, not %#x".formatted(a0, (long) wanted),
                                        call.routine(),
                                        -1,
                                        Difference.ofResult(wanted, a0)));
    }

    private static Optional<Fault> wrongMemory(
            Call call, Values expected, Memory before, Memory after) {
        Memory wanted = before.copy();
        for (Map.Entry<Argument, Buffer> buffer : call.buffers().entrySet()) {
            if (buffer.getValue().writable()) {
                wanted.write(buffer.getValue(), expected.bytes(buffer.getKey()));
            }
        }
        wanted.write(call.scratch(), after.read(call.scratch()));
        return wanted.firstDifference(after).map(at -> wrongByte(call, at, wanted, after));
    }

    private static Fault wrongByte(Call call, long at, Memory wanted, Memory after) {
        String place = call.describe(at);
        Buffer buffer =
                call.buffers().values().stream()
                        .filter(one -> one.writable() && one.holds(at, 1))
                        .findFirst()
                        .orElse(null);
        if (buffer == null) {
            return new Fault(FaultKind.OUT_OF_BOUNDS, "it changed " + place, call.routine());
        }
        String bytes = "0x%02x, not 0x%02x".formatted(after.read(at, 1)[0], wanted.read(at, 1)[0]);
        String message = "the first wrong byte is " + place + ": " + bytes;
        return new Fault(
                FaultKind.WRONG_RESULT,
                message,
                call.routine(),
                -1,
                Difference.of(buffer, wanted.read(buffer), after.read(buffer)));
    }
}
