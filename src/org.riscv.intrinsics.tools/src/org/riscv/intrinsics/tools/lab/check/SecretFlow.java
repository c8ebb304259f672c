package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Use;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.lab.call.Buffer;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.harness.Replay;

import java.nio.ByteBuffer;
import java.util.BitSet;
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
    private final int vlenb;
    private final BitSet integers = new BitSet();
    private final SecretBytes vectors = new SecretBytes();
    private final SecretBytes memory = new SecretBytes();

    /** How often each byte has been loaded, of those that may be loaded only once. */
    private final NavigableMap<Long, Integer> loads = new TreeMap<>();

    private VType type = VType.ofSizes(0);
    private int vl;
    private int next;
    private int blockEnd;
    private boolean loadedSecret;
    private @Nullable Fault fault;

    private SecretFlow(Call call) {
        this.call = call;
        Kernel kernel = call.routine().kernel().kernel();
        instructions = call.routine().binary().instructions();
        vlenb = call.routine().kernel().cpu().vlenb();
        Contract contract = kernel.contract();
        for (Argument argument : contract.arguments()) {
            boolean secret = !argument.isBuffer() && argument.secrecy() != Argument.Secrecy.PUBLIC;
            integers.set(contract.registerOf(argument).number(), secret);
        }
        call.buffers().forEach(this::mark);
    }

    private void mark(Argument argument, Buffer buffer) {
        memory.set(
                buffer.address(), buffer.length(), argument.secrecy() != Argument.Secrecy.PUBLIC);
        for (int i = 0; i < buffer.length(); i++) {
            if (argument.steers(i)) {
                memory.set(buffer.address() + i, 1, false);
                loads.put(buffer.address() + i, 0);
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
        if (Implicit.MEMORY.isReadBy(insn)) {
            loadedSecret |= memory.any(address, bytes);
            countLoad(address, bytes);
        }
        if (stores) {
            boolean secret = insn.reads(type).stream().anyMatch(this::isSecret);
            memory.set(address, bytes, loadedSecret || secret);
        }
    }

    private void countLoad(long address, int bytes) {
        Map<Long, Integer> loaded = loads.subMap(address, address + bytes);
        loaded.replaceAll((unused, count) -> count + 1);
        if (fault == null && loaded.containsValue(2)) {
            String place = call.describe(address);
            String message = "it loads " + place + " again, which another thread may have changed";
            fault = new Fault(FaultKind.RACY_LOAD, message, call.routine(), next);
        }
    }

    @Override
    public void configured(int index, int vl, int vtype) {
        runUpTo(index);
        this.vl = vl;
        // Masked-off elements may stay under either policy. A tail just keeps its marks.
        type = VType.ofSizes(vtype).keepingMaskedOff();
    }

    private void runUpTo(int end) {
        for (; next < end && fault == null; next++) {
            run(instructions.get(next));
            loadedSecret = false;
        }
    }

    private void run(Insn insn) {
        boolean secret = loadedSecret;
        for (Use source : insn.reads(type)) {
            if (isSecret(source)) {
                secret = true;
                object(DataIndependence.objection(insn, source));
            }
        }
        for (Use destination : insn.writes(type)) {
            if (destination instanceof Use.Scalar scalar) {
                integers.set(scalar.register().number(), secret);
            } else if (destination instanceof VectorGroup group) {
                for (int v = group.first(); v < group.end(); v += group.registersPerField()) {
                    vectors.set((long) v * vlenb, group.bytes(vl, vlenb), secret);
                }
            }
        }
    }

    /** A vector operand is secret if any of the bytes in use is. */
    private boolean isSecret(Use source) {
        if (source instanceof VectorGroup group) {
            for (int v = group.first(); v < group.end(); v += group.registersPerField()) {
                if (vectors.any((long) v * vlenb, group.bytes(vl, vlenb))) {
                    return true;
                }
            }
        }
        return source instanceof Use.Scalar scalar && integers.get(scalar.register().number());
    }

    private void object(Optional<String> objection) {
        if (fault == null && objection.isPresent()) {
            fault = new Fault(FaultKind.NOT_CONSTANT_TIME, objection.get(), call.routine(), next);
        }
    }
}
