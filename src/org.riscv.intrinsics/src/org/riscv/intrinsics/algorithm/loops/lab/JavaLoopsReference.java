package org.riscv.intrinsics.algorithm.loops.lab;

import org.riscv.intrinsics.algorithm.loops.Loop;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.SplittableRandom;

/** Each loop, an element at a time. */
public final class JavaLoopsReference extends Reference {
    private final Loop loop;

    public JavaLoopsReference(Contract contract) {
        super(contract);
        loop = (Loop) contract;
    }

    @Override
    public void apply(Values call, Draw draw) {
        int length = call.integer(Argument.LENGTH);
        ByteBuffer data = view(call.bytes(loop.data()));
        if (loop.arguments().contains(Loop.HASH)) {
            int hash = call.integer(Loop.HASH);
            for (int i = 0; i < length; i++) {
                hash = 31 * hash + (loop == Loop.HASH_BYTES ? data.get(i) : element(data, i));
            }
            call.putInts(Values.RESULT, hash);
            return;
        }
        int done = 0;
        while (done < length && !stopsAt(call, element(data, done), done)) {
            done++;
        }
        call.putInts(Values.RESULT, done);
        Argument output = loop.find(Argument.Role.OUTPUT).orElse(null);
        if (output != null) {
            byte[] out = call.bytes(output).clone();
            for (int i = 0; i < done; i++) {
                put(view(out), output, i, element(data, i));
            }
            call.put(output, out);
        }
    }

    private boolean stopsAt(Values call, int element, int index) {
        if (loop == Loop.MISMATCH) {
            return (byte) element != call.bytes(Loop.OTHER)[index];
        }
        if (loop.arguments().contains(Loop.WANTED)) {
            return element == call.integer(Loop.WANTED);
        }
        if (loop == Loop.COMPRESS) {
            return element > call.integer(Loop.MOST);
        }
        return loop == Loop.FIND_NEGATIVE && (byte) element < 0;
    }

    /**
     * Random data would stop a loop at once. So nothing does before a place that is drawn, and
     * which is often the end.
     */
    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        Values call = super.arguments(state, draw, length, dialect);
        SplittableRandom random = draw.secret();
        int stop = draw.typical() || random.nextInt(3) == 0 ? length : random.nextInt(length + 1);
        int all = loop.data() == Loop.CHARS ? Character.MAX_VALUE : 0xff;
        int wanted = new int[] {0, 1, all, all / 2 + 1, random.nextInt(all)}[random.nextInt(5)];
        int most = loop == Loop.COMPRESS && random.nextBoolean() ? 0xff : 0x7f;
        call.putInts(Loop.WANTED, wanted);
        call.putInts(Loop.MOST, most);
        ByteBuffer data = view(call.bytes(loop.data()));
        call.put(Loop.OTHER, call.bytes(loop.data()).clone());
        for (int i = 0; i < length && i <= stop; i++) {
            int bit = 1 << random.nextInt(Integer.bitCount(all));
            int element = element(data, i);
            put(
                    data,
                    loop.data(),
                    i,
                    i == stop ? stopping(call, element, bit) : passing(call, element, bit));
        }
        return call;
    }

    private int stopping(Values call, int element, int bit) {
        if (loop.arguments().contains(Loop.WANTED)) {
            return call.integer(Loop.WANTED);
        }
        return loop == Loop.MISMATCH
                ? element ^ bit
                : passing(call, element, bit) | Math.max(bit, call.integer(Loop.MOST) + 1);
    }

    /** In a search it is often one bit from what is wanted. */
    private int passing(Values call, int element, int bit) {
        if (loop.arguments().contains(Loop.WANTED)) {
            int wanted = call.integer(Loop.WANTED);
            return element == wanted || element % 2 == 0 ? wanted ^ bit : element;
        }
        boolean limited = loop == Loop.COMPRESS || loop == Loop.FIND_NEGATIVE;
        return limited ? element & call.integer(Loop.MOST) : element;
    }

    private int element(ByteBuffer data, int index) {
        return switch (loop.data().width()) {
            case BYTE -> data.get(index) & 0xff;
            case CHAR -> data.getChar(Character.BYTES * index);
            default -> data.getInt(Integer.BYTES * index);
        };
    }

    private static void put(ByteBuffer buffer, Argument argument, int index, int element) {
        switch (argument.width()) {
            case BYTE -> buffer.put(index, (byte) element);
            case CHAR -> buffer.putChar(Character.BYTES * index, (char) element);
            default -> buffer.putInt(Integer.BYTES * index, element);
        }
    }

    private static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public int longInput(Fill fill) {
        return 5000;
    }
}
