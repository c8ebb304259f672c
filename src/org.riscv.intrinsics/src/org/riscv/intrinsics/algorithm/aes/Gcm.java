package org.riscv.intrinsics.algorithm.aes;

import static org.riscv.intrinsics.algorithm.aes.Aes.COUNTER;
import static org.riscv.intrinsics.algorithm.aes.Aes.IN;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY;
import static org.riscv.intrinsics.algorithm.aes.Aes.KEY_WORDS;
import static org.riscv.intrinsics.algorithm.aes.Aes.OUT;
import static org.riscv.intrinsics.algorithm.ghash.Ghash.HASH;
import static org.riscv.intrinsics.algorithm.ghash.Ghash.SUBKEYS;
import static org.riscv.intrinsics.binding.Source.array;
import static org.riscv.intrinsics.binding.Source.arrayLength;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.binding.Source.wholeBlocks;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Width.BYTE;

import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Sample;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

/** GCM's bulk in one pass. A CPU has no kernel for it where CTR and then GHASH are as fast. */
public final class Gcm extends Algorithm {
    private static final Argument[] ARGUMENTS = Aes.ofMode(COUNTER, HASH, SUBKEYS);

    public static final Contract ENCRYPT =
            new Aes.AesContract(
                    "GCM_ENCRYPT", 16, "Counts in 32 bits, and hashes the output.", ARGUMENTS);

    public static final Contract DECRYPT =
            new Aes.AesContract(
                    "GCM_DECRYPT", 16, "Counts in 32 bits, and hashes the input.", ARGUMENTS);

    /** The JDK says which way it is going by where this lies: in the output or the input. */
    public static final Argument CIPHERTEXT = Argument.input("ciphertext", BYTE);

    private static final JdkMethod METHOD =
            new JdkMethod(
                    AesLayout.PROVIDER + "GaloisCounterMode",
                    "static int implGCMCrypt0(byte[] in, int inOff, int len, byte[] ct, int ctOff,"
                            + " byte[] out, int outOff, GCTR gctr, GHASH ghash)");

    private static final String ROUTINE = "galoisCounterMode_AESCrypt";
    private static final Stub STUB =
            new Stub(ROUTINE, IN, LENGTH, CIPHERTEXT, OUT, KEY, HASH, SUBKEYS, COUNTER);

    public static final Binding BINDING = binding(AesKeys.IN_PAIR);

    public Gcm() {
        super(
                intrinsic(AesKeys.OF_DIRECTION),
                intrinsic(AesKeys.IN_PAIR),
                intrinsic(AesKeys.APART));
    }

    private static Intrinsic intrinsic(AesKeys keys) {
        return keys.confine(new Intrinsic("_" + ROUTINE, "gcm", AesHooks.FLAG, binding(keys)))
                .madeOf(new AesHooks(keys).ctr(), Ghash.INTRINSIC);
    }

    /** Its callers deal with whatever it does not report as done. */
    private static Binding binding(AesKeys keys) {
        return new Binding(ENCRYPT, METHOD)
                .orElse(CIPHERTEXT, DECRYPT)
                .pass(IN, range("in", "inOff"))
                .pass(LENGTH, wholeBlocks("len"))
                .pass(CIPHERTEXT, range("ct", "ctOff"))
                .pass(OUT, range("out", "outOff"))
                .pass(KEY, array("gctr", AesLayout.EMBEDDED, keys.forward))
                .pass(KEY_WORDS, arrayLength())
                .pass(HASH, array("ghash", Ghash.STATE_FIELD))
                .pass(SUBKEYS, array("ghash", Ghash.SUBKEYS_FIELD))
                .pass(COUNTER, array("gctr", AesLayout.COUNTER))
                .through(STUB);
    }

    @Override
    public Class<? extends Algorithm> family() {
        return Aes.class;
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        AesLayout.require(ENCRYPT);
        new Ghash().requireLayout(Ghash.INTRINSIC);
    }

    /** The JDK's own method leaves less than its {@code PARALLEL_LEN} to its callers. */
    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        int length = JdkObjects.constant(METHOD.className(), "PARALLEL_LEN");
        Object out = sample.array("[B", length);
        Object cipher = AesLayout.cipher(false, JdkObjects.countingBytes());
        sample.with("len", length)
                .with("in", sample.array("[B", length))
                .with("out", out)
                .with("ct", out);
        sample.with("inOff", 0).with("outOff", 0).with("ctOff", 0);
        sample.with(
                "gctr",
                JdkObjects.create(AesLayout.PROVIDER + "GCTR", cipher, JdkObjects.countingBytes()));
        sample.with("ghash", JdkObjects.create(Ghash.CLASS, sample.array("[B", Rijndael.BLOCK)));
    }
}
