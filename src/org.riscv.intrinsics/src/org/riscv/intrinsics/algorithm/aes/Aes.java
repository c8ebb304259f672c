package org.riscv.intrinsics.algorithm.aes;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Secrecy.PUBLIC;
import static org.riscv.intrinsics.kernel.Argument.Width.BYTE;
import static org.riscv.intrinsics.kernel.Argument.Width.INT;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** AES of FIPS 197: single blocks, and the modes ECB, CBC and CTR. */
public final class Aes extends Algorithm {
    /** The {@link Kernel#dialect} of a kernel that reads the inverse key schedule. */
    public static final String INVERSE = "INVERSE";

    public static final Argument IN = Argument.data("in");
    public static final Argument OUT =
            Argument.output("out").overlapping(Argument.Overlap.BEHIND_DATA);
    public static final Argument BLOCK_IN = Argument.data("in").times(BLOCK);
    public static final Argument BLOCK_OUT =
            Argument.output("out").times(BLOCK).overlapping(Argument.Overlap.ANY);
    public static final Argument KEY_WORDS =
            Argument.value("keyWords", INT).is(PUBLIC).about("44, 52 or 60.");
    public static final Argument KEY =
            Argument.input("key", INT)
                    .times(KEY_WORDS)
                    .about(
                            "FIPS 197's expanded key, also for decryption. A word is a column with"
                                + " its first byte on top. In dialect `INVERSE` it is the"
                                + " equivalent inverse cipher's, in the order of use, rotated so"
                                + " that the first round key is at word 4 and the last at word 0.");
    public static final Argument CHAIN =
            block("chain").about("The IV, and afterwards the last ciphertext.");
    public static final Argument COUNTER =
            block("counter").is(PUBLIC).about("The next block to encrypt, big-endian.");
    public static final Argument KEY_STREAM =
            block("keyStream").about("From the previous counter. Once spent, it may be anything.");
    public static final Argument USED =
            Argument.state("used", INT)
                    .times(1)
                    .steeredBy(0)
                    .about("Spent bytes of it, at first 16. More counts as 16, and may stay.");

    private static final Argument[] OF_BLOCK = {BLOCK_IN, BLOCK_OUT, KEY, KEY_WORDS};

    public static final Contract ENCRYPT_BLOCK =
            new AesContract("ENCRYPT_BLOCK", BLOCK, "Encrypts one block.", OF_BLOCK);

    public static final Contract DECRYPT_BLOCK =
            new AesContract("DECRYPT_BLOCK", BLOCK, "Decrypts one block.", OF_BLOCK);

    public static final Contract ECB_ENCRYPT =
            new AesContract("ECB_ENCRYPT", BLOCK, "Encrypts whole blocks.", ofMode());

    public static final Contract ECB_DECRYPT =
            new AesContract("ECB_DECRYPT", BLOCK, "Decrypts whole blocks.", ofMode());

    public static final Contract CBC_ENCRYPT =
            new AesContract("CBC_ENCRYPT", BLOCK, "Encrypts chained blocks.", ofMode(CHAIN));

    public static final Contract CBC_DECRYPT =
            new AesContract("CBC_DECRYPT", BLOCK, "Decrypts chained blocks.", ofMode(CHAIN));

    public static final Contract CTR =
            new AesContract("CTR", 1, "Counts in 128 bits.", ofMode(COUNTER, KEY_STREAM, USED));

    public Aes() {
        super(AesHooks.all());
    }

    private static Argument block(String name) {
        return Argument.state(name, BYTE).times(BLOCK).alignedTo(Integer.BYTES);
    }

    /** The arguments that every mode starts with, and then its own. */
    static Argument[] ofMode(Argument... own) {
        List<Argument> all = new ArrayList<>(List.of(IN, OUT, KEY, KEY_WORDS, LENGTH));
        all.addAll(List.of(own));
        return all.toArray(new Argument[0]);
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        AesLayout.require(intrinsic.binding().contract());
    }

    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        boolean decrypts = AesMode.of(binding.contract()).decrypts();
        byte[] key = (byte[]) sample.array("[B", decrypts ? 2 * BLOCK : BLOCK);
        Object cipher = AesLayout.cipher(decrypts, key);
        String owner = binding.method().className();
        if (binding.contract().hasLength()) {
            Object mode = JdkObjects.create(owner, cipher);
            byte[] iv = owner.equals(AesLayout.ECB) ? null : JdkObjects.countingBytes();
            JdkObjects.call(mode, "init", decrypts, "AES", key, iv);
            cipher = mode;
        }
        sample.with(JdkMethod.THIS, cipher);
        if (binding.contract().equals(CTR)) {
            // Key stream that is all spent may be anything.
            sample.with("len", 32 * BLOCK + 5);
        }
    }

    @Override
    public Optional<String> complaint() {
        return AesPolicy.complaint();
    }

    /** A contract whose kernels the {@link AesPolicy} chooses among. */
    static final class AesContract extends Contract {
        AesContract(String name, int unit, String about, Argument... arguments) {
            super("AES_" + name, unit, about, arguments);
        }

        @Override
        public List<Kernel> kernels() {
            return AesMode.of(this).kernels();
        }

        @Override
        public boolean allows(Kernel kernel) {
            return AesPolicy.current().allows(kernel);
        }
    }
}
