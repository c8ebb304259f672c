package org.riscv.intrinsics.algorithm.aes.lab;

import static org.riscv.intrinsics.algorithm.aes.Aes.COUNTER;
import static org.riscv.intrinsics.algorithm.aes.Aes.IN;
import static org.riscv.intrinsics.algorithm.aes.Aes.OUT;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.aes.AesLayout;
import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.algorithm.ghash.lab.GhashReference;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Values;

import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** GCM's counter mode, with GHASH of the ciphertext. */
public final class GcmReference extends AesReference {
    private final GhashReference hash = new GhashReference(Ghash.ABSORB);

    public GcmReference(Contract contract) {
        super(contract);
    }

    @Override
    public Values start(Draw draw, int length) {
        Values state = hash.start(draw, length);
        state.put(COUNTER, draw.counter(length / PlainAes.BLOCK));
        return state;
    }

    @Override
    public void apply(Values call, Draw draw) {
        PlainAes cipher = new PlainAes(draw.key());
        ByteBuffer keyStream = ByteBuffer.allocate(call.bytes(IN).length);
        while (keyStream.hasRemaining()) {
            keyStream.put(cipher.encrypt(call.bytes(COUNTER)));
            call.put(COUNTER, incremented(call.bytes(COUNTER), Integer.BYTES));
        }
        call.put(OUT, xor(call.bytes(IN), keyStream.array()));
        call.put(Ghash.DATA, call.bytes(decrypts() ? IN : OUT));
        hash.apply(call, draw);
    }

    @Override
    public Optional<String> reconcile(Values expected, Values actual) {
        return hash.reconcile(expected, actual);
    }

    @Override
    public Map<String, Object> jdkObjects(JdkMethod method, Draw draw)
            throws ReflectiveOperationException {
        byte[] block = JdkObjects.countingBytes();
        Object cipher = AesLayout.cipher(false, draw.key());
        Object counter = JdkObjects.create(AesLayout.PROVIDER + "GCTR", cipher, block);
        return Map.of("gctr", counter, "ghash", JdkObjects.create(Ghash.CLASS, (Object) block));
    }

    /** The JDK's method does nothing, so this does what its caller would then do. */
    @Override
    public Object callJdk(Method method, @Nullable Object receiver, List<Object> given)
            throws ReflectiveOperationException {
        int length = (int) given.get(2) & -PlainAes.BLOCK;
        Object[] counted = {given.get(0), given.get(1), length, given.get(5), given.get(6)};
        JdkObjects.call(given.get(7), "update", counted);
        JdkObjects.call(given.get(8), "update", given.get(3), given.get(4), length);
        return length;
    }

    @Override
    String mode() {
        return "GCM";
    }
}
