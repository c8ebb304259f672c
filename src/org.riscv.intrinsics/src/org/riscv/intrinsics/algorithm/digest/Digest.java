package org.riscv.intrinsics.algorithm.digest;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.List;

/**
 * What the JDK's digests share: {@code DigestBase} pads the message, and hands over whole blocks.
 */
public abstract class Digest extends Algorithm {
    public static final String BASE = "sun.security.provider.DigestBase";
    public static final String MANY = "_digestBase_implCompressMB";
    public static final String COMPRESS_ONE = "void implCompress0(byte[] b, int ofs)";

    protected Digest(Intrinsic... intrinsics) {
        super(intrinsics);
    }

    /** One of the flags that {@code -XX:-UseSHA} switches off. */
    protected static Flag shaFlag(String name) {
        return new Flag(name, List.of("UseSHA"), List.of(Flag.INLINE_NATIVES));
    }

    /**
     * The binding of a class's method for one block, where the stub takes the data and the state.
     */
    protected static Binding one(
            Contract contract, Source state, String routine, boolean isAsFastInHotSpot) {
        Argument data = contract.find(Argument.Role.DATA).orElseThrow();
        Argument words = contract.find(Argument.Role.STATE).orElseThrow();
        Stub stub = new Stub(routine, data, words);
        return new Binding(
                        contract, new JdkMethod(state.path().getFirst().className(), COMPRESS_ONE))
                .pass(data, Source.range("b", "ofs"))
                .pass(words, state)
                .pass(Argument.LENGTH, Source.constant(contract.unit()))
                .through(isAsFastInHotSpot ? stub.asFastInHotSpot() : stub)
                .checkedByCallers();
    }

    /**
     * The loop over blocks that all digests inherit, which returns the offset that it has reached.
     * Each has its own stub for it, which takes what that of {@code one} does, and then two
     * offsets.
     */
    protected static Intrinsic many(Intrinsic one, Source state, Binding.Passed... more) {
        Contract contract = one.binding().contract();
        Argument data = contract.find(Argument.Role.DATA).orElseThrow();
        Argument words = contract.find(Argument.Role.STATE).orElseThrow();
        Argument offset = Argument.value("ofs", Argument.Width.INT);
        Argument limit = Argument.value("limit", Argument.Width.INT);
        String declaration = "int implCompressMultiBlock0(byte[] b, int ofs, int limit)";
        Binding binding =
                new Binding(contract, new JdkMethod(BASE, declaration))
                        .pass(data, Source.range("b", "ofs"))
                        .pass(words, state);
        List<Argument> parameters = new ArrayList<>(List.of(data, words));
        for (Binding.Passed block : more) {
            binding.pass(block.argument(), block.source()).inBlocksOf(block.argument());
            parameters.add(block.argument());
        }
        parameters.addAll(List.of(offset, limit));
        Stub single = one.binding().stub().orElseThrow();
        Stub stub = new Stub(single + "MB", parameters.toArray(new Argument[0]));
        binding.pass(offset, Source.parameter("ofs"))
                .pass(limit, Source.parameter("limit"))
                .pass(Argument.LENGTH, Source.lastBlock("limit", "ofs"))
                .through(single.isAsFastInHotSpot() ? stub.asFastInHotSpot() : stub)
                .checkedByCallers();
        return new Intrinsic(MANY, one.group(), one.flag(), binding).madeOf(one).shared();
    }

    /** Whether it pads its message and writes its result as SHA-1 and SHA-2 do. */
    public boolean isOfFips180() {
        return false;
    }

    @Override
    public final Class<? extends Algorithm> family() {
        return Digest.class;
    }

    @Override
    public final boolean sharesKernels() {
        return true;
    }
}
