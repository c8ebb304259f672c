package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.binding.Source.array;
import static org.riscv.intrinsics.binding.Source.parameter;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Width.BYTE;
import static org.riscv.intrinsics.kernel.Argument.Width.INT;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/**
 * ChaCha20 of RFC 8439. HotSpot's intrinsic only makes key stream, which the JDK's loop then XORs.
 * On long input both modes put a kernel in front of that loop, which does all in one pass.
 */
public final class ChaCha20 extends Algorithm {
    public static final int BLOCK_BYTES = 64;
    public static final int STATE_WORDS = 16;
    public static final int COUNTER_WORD = 12;
    public static final int MOST_KEY_STREAM = 1024;

    public static final Argument STATE =
            Argument.input("state", INT)
                    .times(STATE_WORDS)
                    .steeredBy(COUNTER_WORD)
                    .about("Word 12 counts blocks modulo 2^32.");
    public static final Argument IN = Argument.data("in");
    public static final Argument OUT =
            Argument.output("out").overlapping(Argument.Overlap.BEHIND_DATA);
    public static final Argument NEW_STREAM =
            Argument.output("keyStream").times(MOST_KEY_STREAM).alignedTo(Integer.BYTES);
    public static final Argument STREAM = Argument.input("keyStream", BYTE);

    public static final Contract XOR =
            new Contract(
                    "CHACHA20_XOR", BLOCK_BYTES, "XORs key stream in.", STATE, IN, OUT, LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new VectorChaCha20(), new ScalarChaCha20());
                }
            };

    public static final Contract KEY_STREAM =
            new Contract(
                    "CHACHA20_KEY_STREAM",
                    BLOCK_BYTES,
                    "Writes some whole blocks, and returns their bytes.",
                    STATE,
                    NEW_STREAM) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new VectorKeyStream(), new ScalarKeyStream());
                }

                @Override
                public boolean returnsBytesMade() {
                    return true;
                }
            };

    public static final Contract XOR_BYTES =
            new Contract("XOR_BYTES", 1, "XORs `keyStream` in.", STREAM, IN, OUT, LENGTH) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new VectorXor(), new ScalarXor());
                }
            };

    private static final String CLASS = "com.sun.crypto.provider.ChaCha20Cipher";

    /** The JDK's loop of key stream and XOR, and the fields that it works on. */
    public static final JdkMethod LOOP =
            new JdkMethod(
                    CLASS,
                    "void chaCha20Transform(byte[] in, int inOff, int len, byte[] out, int"
                            + " outOff)");

    public static final JdkField WORDS = new JdkField(CLASS, "startState", "[I");
    public static final JdkField BUFFER = new JdkField(CLASS, "keyStream", "[B");
    public static final JdkField SPENT = new JdkField(CLASS, "keyStrOffset", "I");
    public static final JdkField MADE = new JdkField(CLASS, "keyStrLimit", "I");
    public static final JdkField COUNTER = new JdkField(CLASS, "counter", "J");
    public static final JdkField LAST_COUNTER = new JdkField(CLASS, "finalCounterValue", "J");

    public static final JdkMethod XOR_METHOD =
            new JdkMethod(
                    CLASS,
                    "static void xor(byte[] stream, int at, byte[] in, int inOff, byte[] out, int"
                            + " outOff, int len)");

    public ChaCha20() {
        super(block().mainlyBy(XOR).alsoHookedAt(LOOP).alsoBinding(xor()));
    }

    private static Intrinsic block() {
        String declaration = "static int implChaCha20Block(int[] state, byte[] result)";
        Binding binding =
                new Binding(KEY_STREAM, new JdkMethod(CLASS, declaration))
                        .pass(STATE, array("state"))
                        .pass(NEW_STREAM, array("result"))
                        .through(new Stub("chacha20Block", STATE, NEW_STREAM))
                        .checkedByCallers();
        return new Intrinsic(
                "_chacha20Block", "chacha20", new Flag("UseChaCha20Intrinsics"), binding);
    }

    private static Binding xor() {
        return new Binding(XOR_BYTES, XOR_METHOD)
                .pass(STREAM, range("stream", "at"))
                .pass(IN, range("in", "inOff"))
                .pass(OUT, range("out", "outOff"))
                .pass(LENGTH, parameter("len"))
                .cutByCallers();
    }

    /** The JDK's own code takes the first four words for granted. */
    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        int[] state = (int[]) sample.array("[I", STATE_WORDS);
        System.arraycopy(
                new int[] {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574}, 0, state, 0, 4);
        sample.with("state", state);
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        JdkObjects.expect(
                JdkObjects.constant(CLASS, "KS_SIZE_INTS") == STATE_WORDS
                        && JdkObjects.constant(CLASS, "KS_MAX_LEN") == MOST_KEY_STREAM,
                "ChaCha20's state");
    }
}
