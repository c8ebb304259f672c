package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.lab.Values;
import org.riscv.intrinsics.tools.lab.call.Buffer;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.call.Memory;
import org.riscv.intrinsics.tools.lab.harness.Answers;
import org.riscv.intrinsics.tools.lab.harness.Routine;

import java.util.List;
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
        return switch (stop.signal()) {
            case SEGMENTATION_FAULT ->
                    new Fault(
                            FaultKind.OUT_OF_BOUNDS,
                            "it touched a guard page at " + call.describe(stop.address()),
                            routine,
                            index);
            case BUS_ERROR ->
                    new Fault(
                            FaultKind.MISALIGNED_ACCESS,
                            "the CPU refused " + call.describe(stop.address()),
                            routine,
                            index);
            default ->
                    new Fault(
                            FaultKind.ILLEGAL_INSTRUCTION,
                            "the CPU refused an instruction; for a vector one, look at vtype, vl"
                                    + " and overlapping groups",
                            routine,
                            index);
        };
    }

    static Optional<Fault> ofRegisters(Call call, long[] after) {
        Routine routine = call.routine();
        for (XReg register : routine.preserved()) {
            if (after[register.number()] != call.register(register.number())) {
                return Optional.of(
                        new Fault(
                                FaultKind.CLOBBERED_REGISTER,
                                register + " was not preserved",
                                routine));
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
                .or(() -> wrongResult(call, expected, a0))
                .map(message -> new Fault(FaultKind.WRONG_RESULT, message, call.routine()))
                .or(() -> wrongMemory(call, expected, before, after));
    }

    private static Optional<String> wrongResult(Call call, Values expected, long a0) {
        return call.result(expected)
                .filter(wanted -> wanted != a0)
                .map(wanted -> "the result is %#x, not %#x".formatted(a0, (long) wanted));
    }

    private static Optional<Fault> wrongMemory(
            Call call, Values expected, Memory before, Memory after) {
        Memory wanted = before.copy();
        List<Buffer> outputs = call.buffers().values().stream().filter(Buffer::writable).toList();
        call.buffers()
                .forEach(
                        (argument, buffer) -> {
                            if (buffer.writable()) {
                                wanted.write(buffer, expected.bytes(argument));
                            }
                        });
        wanted.write(call.scratch(), after.read(call.scratch()));
        return wanted.firstDifference(after)
                .map(
                        address -> {
                            if (outputs.stream().noneMatch(buffer -> buffer.holds(address, 1))) {
                                return new Fault(
                                        FaultKind.OUT_OF_BOUNDS,
                                        "it changed " + call.describe(address),
                                        call.routine());
                            }
                            String message =
                                    "the first wrong byte is %s: 0x%02x, not 0x%02x"
                                            .formatted(
                                                    call.describe(address),
                                                    after.read(address, 1)[0],
                                                    wanted.read(address, 1)[0]);
                            return new Fault(FaultKind.WRONG_RESULT, message, call.routine());
                        });
    }
}
