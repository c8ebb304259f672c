package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.lab.call.Buffer;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.harness.Replay;
import org.riscv.intrinsics.tools.lab.spec.Specification;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Follows keys and data along the path of a traced call, and finds the first that reaches an
 * operand outside {@link DataIndependence}. Whatever is computed from a secret is secret, so the
 * values of the case play no part.
 *
 * <p>That also makes the call safe from threads that race on its state: what they can write is
 * either secret, and steers nothing, or must be loaded only once.
 */
final class SecretFlow implements Replay.Listener {
    private final Call call;
    private final List<Insn> instructions;
    private final SecretRegisters registers;
    private final SecretBytes memory = new SecretBytes();

    /** How often each byte has been loaded, of those that may be loaded only once. */
    private final NavigableMap<Long, Integer> loads = new TreeMap<>();

    private int next;
    private int blockEnd;
    private boolean loadedSecret;
    private @Nullable Fault fault;

    private SecretFlow(Call call) {
        this.call = call;
        Kernel kernel = call.routine().kernel().kernel();
        instructions = call.routine().binary().instructions();
        registers = new SecretRegisters(call.routine().kernel().cpu().vlenb());
        Specification specification = call.specification();
        List<Argument> arguments = kernel.contract().arguments();
        for (int i = 0; i < arguments.size(); i++) {
            Argument argument = arguments.get(i);
            registers.set(
                    XReg.of(XReg.A0.number() + i),
                    argument.kind() == Argument.Kind.INT
                            && !specification.isPublic(argument.name(), 0));
        }
        for (Buffer buffer : call.buffers()) {
            for (int i = 0; i < buffer.length(); i++) {
                boolean isPublic = specification.isPublic(buffer.name(), i);
                memory.set(buffer.address() + i, 1, !isPublic);
                if (isPublic && specification.isLoadedOnce(buffer.name())) {
                    loads.put(buffer.address() + i, 0);
                }
            }
        }
    }

    static Optional<Fault> judge(Call call, ByteBuffer log) {
        SecretFlow flow = new SecretFlow(call);
        call.routine().replay(log, flow);
        flow.runUpTo(flow.blockEnd);
        return Optional.ofNullable(flow.fault);
    }

    @Override
    public void block(int start, int end) {
        runUpTo(blockEnd);
        next = start;
        blockEnd = end;
    }

    @Override
    public void access(int index, long address, int bytes, int elementBytes, boolean stores) {
        runUpTo(index);
        Insn insn = instructions.get(index);
        if (!stores
                || insn.op().format() == Format.ATOMIC
                || insn.op().format() == Format.RESERVE) {
            loadedSecret |= memory.any(address, bytes);
            countLoad(address, bytes);
        }
        if (stores) {
            Field data = insn.isVectorStore() ? Field.VD : Field.RS2;
            memory.set(
                    address,
                    bytes,
                    loadedSecret || (insn.has(data) && registers.isSecret(insn, data)));
        }
    }

    private void countLoad(long address, int bytes) {
        Map<Long, Integer> loaded = loads.subMap(address, address + bytes);
        loaded.replaceAll((_, count) -> count + 1);
        if (fault == null && loaded.containsValue(2)) {
            String message =
                    "it loads "
                            + call.describe(address)
                            + " again, which another thread may have changed";
            fault = new Fault(FaultKind.RACY_LOAD, message, call.routine(), next);
        }
    }

    @Override
    public void configured(int index, int vl, int vtype) {
        runUpTo(index);
        registers.configure(vl, vtype);
    }

    private void runUpTo(int end) {
        for (; next < end && fault == null; next++) {
            run(instructions.get(next));
            loadedSecret = false;
        }
    }

    private void run(Insn insn) {
        Op op = insn.op();
        boolean secret = loadedSecret || (op.format().readsV0() && registers.isMaskSecret());
        if (insn.masked() && registers.isMaskSecret()) {
            object(DataIndependence.uncovered("the mask of " + op.mnemonic(), "Zvkt"));
        }
        for (Field field : op.format().fields()) {
            if (reads(insn, field) && registers.isSecret(insn, field)) {
                secret = true;
                object(DataIndependence.objection(insn, field));
            }
        }
        XReg written = insn.written();
        if (written != null) {
            registers.set(written, secret);
        } else if (insn.has(Field.VD) && !insn.isVectorStore()) {
            registers.setDestination(insn, secret);
        }
    }

    /** A destination counts as a source too where the instruction uses or keeps what it held. */
    private static boolean reads(Insn insn, Field field) {
        Op op = insn.op();
        if (field != Field.VD) {
            return field != Field.RD;
        }
        return insn.masked()
                || op.format() == Format.VV_ACCUMULATE
                || op.format() == Format.VX_ACCUMULATE
                || op == Op.VSLIDEUP_VX
                || op == Op.VSLIDEUP_VI
                || op == Op.VCOMPRESS_VM
                || op.extension() == Extension.ZVKNED
                || op.extension() == Extension.ZVKG;
    }

    private void object(Optional<String> objection) {
        if (fault == null && objection.isPresent()) {
            fault = new Fault(FaultKind.NOT_CONSTANT_TIME, objection.get(), call.routine(), next);
        }
    }
}
