package org.riscv.intrinsics.algorithm.base64;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Extent;
import org.riscv.intrinsics.kernel.Kernel;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * The whole groups of Base64, RFC 4648, in either alphabet. The JDK does padding and line breaks.
 * Like its own code, the kernels look up tables by the data.
 */
public final class Base64Blocks extends Algorithm {
    /** The JDK's decoder calls again for what is left, so a call stops here and lets it poll. */
    public static final int MOST_GROUPS = 32 * 1024;

    public static final Argument START = index("start");
    public static final Argument END = index("end");
    public static final Argument AT = index("at");
    public static final Argument IS_URL =
            index("isUrl").about("1 for the alphabet of URLs, and else 0.");
    public static final Argument CAPACITY = index("capacity");

    private static final Extent SIZE = Extent.of(END).less(START);

    public static final Argument IN =
            Argument.data("in").from(Extent.of(START)).times(SIZE).is(Argument.Secrecy.PLAIN);
    public static final Argument TEXT =
            Argument.output("out")
                    .from(Extent.of(AT))
                    .times(SIZE.scaled(4, 3))
                    .is(Argument.Secrecy.PLAIN);
    public static final Argument BYTES =
            Argument.output("out")
                    .from(Extent.of(AT))
                    .times(Extent.of(CAPACITY).less(AT))
                    .is(Argument.Secrecy.PLAIN)
                    .overlapping(Argument.Overlap.BEHIND_DATA);

    public static final Contract ENCODE =
            new Contract(
                    "BASE64_ENCODE",
                    3,
                    "Encodes a multiple of 3 bytes.",
                    IN,
                    START,
                    END,
                    TEXT,
                    AT,
                    IS_URL) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new VectorEncoder(), new ScalarEncoder());
                }
            };

    public static final Contract DECODE =
            new Contract(
                    "BASE64_DECODE",
                    1,
                    "Decodes up to "
                            + MOST_GROUPS
                            + " groups of 4, while they are in the alphabet and have room. It"
                            + " returns the bytes written.",
                    IN,
                    START,
                    END,
                    BYTES,
                    AT,
                    IS_URL,
                    CAPACITY) {
                @Override
                public List<Kernel> kernels() {
                    return List.of(new VectorDecoder(), new ScalarDecoder());
                }

                @Override
                public boolean returnsInt() {
                    return true;
                }
            };

    private static final Flag FLAG = new Flag("UseBASE64Intrinsics");

    public static final Intrinsic ENCODER =
            new Intrinsic("_base64_encodeBlock", "base64", FLAG, encoder());
    private static final Intrinsic DECODER =
            new Intrinsic("_base64_decodeBlock", "base64", FLAG, decoder());

    public Base64Blocks() {
        super(ENCODER, DECODER);
    }

    public static String alphabet(boolean isUrl) {
        return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
                + (isUrl ? "-_" : "+/");
    }

    private static Argument index(String name) {
        return Argument.value(name, Argument.Width.INT).is(Argument.Secrecy.PUBLIC);
    }

    private static Binding encoder() {
        String declaration =
                "void encodeBlock(byte[] src, int sp, int sl, byte[] dst, int dp, boolean isUrl)";
        return binding(ENCODE, new JdkMethod("java.util.Base64$Encoder", declaration), TEXT)
                .through(Stub.like(ENCODE, "base64_encodeBlock"));
    }

    /**
     * The JDK sizes the output by the input's padding, which another thread may then change. So the
     * kernel heeds the room.
     */
    private static Binding decoder() {
        String declaration =
                "int decodeBlock(byte[] src, int sp, int sl, byte[] dst, int dp, boolean isUrl,"
                        + " boolean isMime)";
        Argument isMime = index("isMime");
        return binding(DECODE, new JdkMethod("java.util.Base64$Decoder", declaration), BYTES)
                .pass(isMime, Source.unused("isMime"))
                .pass(CAPACITY, Source.lengthOf("dst"))
                .through(new Stub("base64_decodeBlock", IN, START, END, BYTES, AT, IS_URL, isMime))
                .cutByCallers();
    }

    private static Binding binding(Contract contract, JdkMethod method, Argument out) {
        return new Binding(contract, method)
                .pass(IN, Source.array("src"))
                .pass(START, Source.parameter("sp"))
                .pass(END, Source.parameter("sl"))
                .pass(out, Source.array("dst"))
                .pass(AT, Source.parameter("dp"))
                .pass(IS_URL, Source.parameter("isUrl"))
                .costing(SIZE)
                .checkedByCallers();
    }

    @Override
    public boolean sharesKernels() {
        return true;
    }

    @Override
    public void complete(Sample sample, Binding binding) {
        byte[] text = alphabet(false).repeat(8).getBytes(StandardCharsets.US_ASCII);
        sample.with("src", text).with("sp", 12).with("sl", 492);
    }
}
