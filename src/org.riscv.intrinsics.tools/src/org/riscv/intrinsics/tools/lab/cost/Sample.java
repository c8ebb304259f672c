package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.call.Placement;
import org.riscv.intrinsics.tools.lab.harness.Answers;
import org.riscv.intrinsics.tools.lab.harness.Replay;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.harness.Script;
import org.riscv.intrinsics.tools.model.Trace;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The trace of a kernel's function, in calls that follow a first one which may fill caches. A pc is
 * an offset into the routine's binary.
 *
 * @param size the bytes that each call worked on
 */
public record Sample(Routine routine, Trace trace, int calls, int size) {
    /** The longest call that can be traced. */
    public static final int MAX_SIZE = 1 << 17;

    /** Short calls are averaged over a run of this many bytes, as {@code rvi compare} does. */
    private static final int RUN_BYTES = 1024;

    private static final int MAX_CALLS = 64;

    /**
     * The sizes that a contract can be called with, each as near as can be to one that is wanted.
     */
    public static List<Integer> sizesFor(Contract contract, List<Integer> wanted) {
        int unit = contract.unit();
        return wanted.stream()
                .map(
                        size ->
                                contract.isSized()
                                        ? Math.min(size, Reference.of(contract).greatestSize())
                                        : size)
                .map(
                        size ->
                                contract.hasLength() || contract.isSized()
                                        ? Math.ceilDiv(size, unit) * unit
                                        : unit)
                .distinct()
                .toList();
    }

    /** The size is one of {@link #sizesFor}. */
    public static Sample of(KernelCode code, int size, Setting setting) {
        Routine routine = Routine.traced(code, 0);
        int calls = Math.min(MAX_CALLS, Math.ceilDiv(RUN_BYTES, size));
        List<Case.Step> steps = Collections.nCopies(1 + calls, new Case.Step(0, size));
        Content content = new Content(setting.keyBits(), Fill.RANDOM, 1, 1, true);
        Script script = new Script();
        Case source = new Case(steps, Placement.at(setting.offset()), content);
        List<Call> planned = Call.plan(source, List.of(routine), script);
        Answers answers = script.run(code.cpu(), Set.of());
        Recorder recorder = new Recorder(routine.binary().instructions());
        int bytes = size;
        for (int i = 0; i < planned.size(); i++) {
            if (!(answers.call() instanceof Answers.Returned(long[] registers, ByteBuffer log))) {
                throw new BrokenKernelException(code.kernel(), "crashed or hung at size " + size);
            }
            planned.get(i).memory().fetched(answers);
            if (i > 0) {
                routine.replay(log, recorder);
            }
            if (code.kernel().contract().returnsBytesMade()) {
                bytes = (int) registers[XReg.A0.number()];
            }
        }
        return new Sample(routine, recorder.trace.build(), calls, bytes);
    }

    private static final class Recorder implements Replay.Listener {
        private final Trace.Builder trace = new Trace.Builder();
        private final List<Insn> instructions;
        private final int[] words;

        /** What turns an index in the current block into a place in the trace. */
        private int shift;

        Recorder(List<Insn> instructions) {
            this.instructions = instructions;
            words = instructions.stream().mapToInt(Insn::encode).toArray();
        }

        @Override
        public void block(int start, int end) {
            for (int index = start; index < end; index++) {
                shift = trace.add((long) index * Insn.BYTES, words[index]) - index;
            }
        }

        @Override
        public void access(int index, long address, int bytes, int elementBytes, boolean stores) {
            int offset =
                    instructions.get(index).operands().get(1) instanceof Imm imm ? imm.value() : 0;
            trace.base(index + shift, address - offset);
        }

        @Override
        public void configured(int index, int vl, int vtype) {
            trace.configure(index + shift, vl, vtype);
        }
    }
}
