package org.riscv.intrinsics.lab;

import static org.riscv.intrinsics.lab.Workloads.OFFSET;

import org.jspecify.annotations.Nullable;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/**
 * How the JDK's API names a cipher and its parameters, from which its operations follow.
 *
 * @param parameters makes them from a nonce
 * @param tagged whether it is an AEAD cipher
 */
public record CipherUse(
        String transformation,
        String keyAlgorithm,
        int keyBytes,
        int nonceBytes,
        Function<byte[], @Nullable AlgorithmParameterSpec> parameters,
        boolean tagged) {
    public static final int TAG_BYTES = 16;
    private static final int BLOCK_BYTES = 16;

    /** {@code Cipher.update}, or for decryption with a tag, whole messages. */
    public Operation operation(String name, boolean decrypts) {
        return tagged && decrypts
                ? messages(name, Operation.Shape.MESSAGE, true, false)
                : new Operation(
                        name, Operation.Shape.UPDATE, (in, unused) -> updates(in, decrypts));
    }

    /** TLS records each way, on the heap and off it. The first encrypts on the heap. */
    public List<Operation> records(String name) {
        List<Operation> all = new ArrayList<>();
        for (boolean direct : new boolean[] {false, true}) {
            for (boolean decrypts : new boolean[] {false, true}) {
                String full =
                        "tls-" + name + (decrypts ? "-dec" : "-enc") + (direct ? "-direct" : "");
                all.add(messages(full, Operation.Shape.RECORD, decrypts, direct));
            }
        }
        return all;
    }

    private Operation messages(
            String name, Operation.Shape shape, boolean decrypts, boolean direct) {
        return new Operation(
                name,
                shape,
                (in, sizes) -> new Messages(this, shape, direct, in).workload(decrypts, sizes));
    }

    /**
     * Without a provider's name, the search compares strings at odd offsets. On a CPU with slow
     * misaligned access, that profile then makes C2's code for some ciphers a fifth slower.
     */
    Cipher cipher() throws GeneralSecurityException {
        return Cipher.getInstance(transformation, "SunJCE");
    }

    Key key() {
        return new SecretKeySpec(Workloads.random(keyBytes), keyAlgorithm);
    }

    private Workload updates(byte[] in, boolean decrypts) throws GeneralSecurityException {
        Cipher cipher = cipher();
        cipher.init(
                decrypts ? Cipher.DECRYPT_MODE : Cipher.ENCRYPT_MODE,
                key(),
                parameters.apply(Workloads.random(nonceBytes)));
        byte[] out = new byte[in.length + BLOCK_BYTES];
        Workload.Call update =
                size -> {
                    int written = cipher.update(in, OFFSET, size, out, OFFSET);
                    if (written <= size - BLOCK_BYTES) {
                        throw new IllegalStateException("the cipher put off its work");
                    }
                };
        return tagged
                ? new Workload(update, out::clone, cipher::doFinal)
                : new Workload(update, out::clone);
    }
}
