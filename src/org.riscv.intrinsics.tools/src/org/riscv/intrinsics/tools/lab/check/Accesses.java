package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.tools.lab.call.Buffer;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.harness.Replay;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Judges each access of a traced call, to the byte: QEMU faults only by pages, and never on
 * alignment.
 */
final class Accesses implements Replay.Listener {
    private final Call call;
    private final Buffer[] reachable;
    private final Coverage coverage;
    private @Nullable Fault fault;

    private Accesses(Call call, Coverage coverage) {
        this.call = call;
        this.reachable = call.reachable().toArray(Buffer[]::new);
        this.coverage = coverage;
    }

    /** Finds the first bad access, and notes which instructions ran. */
    static Optional<Fault> judge(Call call, ByteBuffer log, Coverage coverage) {
        Accesses accesses = new Accesses(call, coverage);
        call.routine().replay(log, accesses);
        return Optional.ofNullable(accesses.fault);
    }

    @Override
    public void block(int start, int end) {
        coverage.note(call.source(), start, end);
    }

    @Override
    public void access(int index, long address, int bytes, int elementBytes, boolean stores) {
        if (fault != null) {
            return;
        }
        if (!isAllowed(address, bytes, stores)) {
            String what = "it %s %d bytes".formatted(stores ? "writes" : "reads", bytes);
            String message = what + " at " + call.describe(address) + excess(address, bytes);
            fault = new Fault(FaultKind.OUT_OF_BOUNDS, message, call.routine(), index);
        } else if ((address & (elementBytes - 1)) != 0) {
            Insn insn = call.routine().binary().instructions().get(index);
            boolean vector = insn.op().extension() == Extension.V;
            if (vector || !call.routine().kernel().cpu().fastMisaligned()) {
                String what = vector ? "vector element" : "scalar";
                String place = call.describe(address);
                String message =
                        "a %s of %d bytes at %s, whose address is %d modulo %2$d"
                                .formatted(what, elementBytes, place, address % elementBytes);
                fault = new Fault(FaultKind.MISALIGNED_ACCESS, message, call.routine(), index);
            }
        }
    }

    private boolean isAllowed(long address, int bytes, boolean stores) {
        for (Buffer buffer : reachable) {
            if (buffer.holds(address, bytes) && (buffer.writable() || !stores)) {
                return true;
            }
        }
        return false;
    }

    private String excess(long address, int bytes) {
        for (Buffer buffer : reachable) {
            if (buffer.holds(address, 1)) {
                return buffer.holds(address, bytes)
                        ? ", which is read-only"
                        : ", which has only " + buffer.length();
            }
        }
        return "";
    }
}
