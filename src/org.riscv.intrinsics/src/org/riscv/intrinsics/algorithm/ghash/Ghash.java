package org.riscv.intrinsics.algorithm.ghash;

import static org.riscv.intrinsics.binding.Source.array;
import static org.riscv.intrinsics.binding.Source.blocks;
import static org.riscv.intrinsics.binding.Source.range;
import static org.riscv.intrinsics.kernel.Argument.LENGTH;
import static org.riscv.intrinsics.kernel.Argument.Width.LONG;

import org.riscv.intrinsics.algorithm.aes.Aes;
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

import java.util.Arrays;
import java.util.List;

/** GHASH of NIST SP 800-38D, the hash inside GCM. */
public final class Ghash extends Algorithm {
    public static final Argument DATA = Argument.data("data");
    public static final Argument HASH =
            Argument.state("hash", LONG)
                    .times(2)
                    .about("The block's halves, each read big-endian.");
    public static final Argument SUBKEYS =
            Argument.state("subkeys", LONG)
                    .times(18)
                    .holdingCache()
                    .about("H in the form of `hash`, and then at first zeros.");

    public static final Contract ABSORB =
            new Contract("GHASH", 16, "Absorbs whole blocks.", DATA, LENGTH, HASH, SUBKEYS) {
                @Override
                public List<Kernel> kernels() {
                    return GhashKernel.all();
                }
            };

    public static final String CLASS = "com.sun.crypto.provider.GHASH";
    public static final JdkField STATE_FIELD = new JdkField(CLASS, "state", "[J");
    public static final JdkField SUBKEYS_FIELD = new JdkField(CLASS, "subkeyHtbl", "[J");

    private static final String METHOD =
            "static void processBlocks(byte[] data, int offset, int blocks, long[] st, long[] h)";

    private static final Binding BINDING =
            new Binding(ABSORB, new JdkMethod(CLASS, METHOD))
                    .pass(HASH, array("st"))
                    .pass(SUBKEYS, array("h"))
                    .pass(DATA, range("data", "offset"))
                    .pass(LENGTH, blocks("blocks"))
                    .through(new Stub("ghash_processBlocks", HASH, SUBKEYS, DATA, LENGTH))
                    .checkedByCallers();

    public static final Intrinsic INTRINSIC =
            new Intrinsic("_ghash_processBlocks", "ghash", new Flag("UseGHASHIntrinsics"), BINDING);

    public Ghash() {
        super(INTRINSIC);
    }

    /** GCM's hook is called once an update, long after this one has shown that it is hot. */
    @Override
    public Class<? extends Algorithm> family() {
        return Aes.class;
    }

    @Override
    public void requireLayout(Intrinsic intrinsic) throws Declined, ReflectiveOperationException {
        Object ghash = JdkObjects.create(CLASS, (Object) JdkObjects.countingBytes());
        long[] h = {0x0001020304050607L, 0x08090a0b0c0d0e0fL};
        long[] subkeys = Arrays.copyOf(h, SUBKEYS.count());
        JdkObjects.expect(
                Arrays.equals((long[]) JdkObjects.read(ghash, STATE_FIELD), new long[HASH.count()])
                        && Arrays.equals((long[]) JdkObjects.read(ghash, SUBKEYS_FIELD), subkeys),
                "GHASH's state");
    }

    @Override
    public void complete(Sample sample, Binding binding) throws ReflectiveOperationException {
        sample.with("h", Arrays.copyOf((long[]) sample.array("[J", 2), SUBKEYS.count()));
    }
}
