package org.riscv.intrinsics.lab;

import static org.riscv.intrinsics.lab.CipherUse.TAG_BYTES;
import static org.riscv.intrinsics.lab.Workloads.OFFSET;
import static org.riscv.intrinsics.lab.Workloads.window;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.util.Arrays;

import javax.crypto.Cipher;

/** Whole messages of an AEAD cipher, each with its own {@code init} and {@code doFinal}. */
final class Messages {
    /** TLS 1.3 authenticates the header of each record. */
    private static final byte[] RECORD_HEADER = {23, 3, 3, 0, 0};

    private final CipherUse use;
    private final Operation.Shape shape;
    private final byte[] in;
    private final Cipher cipher;
    private final Key key;
    private final byte[] nonce;
    private final ByteBuffer sequence;
    private final ByteBuffer plain;
    private final ByteBuffer out;

    /** For decryption: by size, a message that verifies. */
    private final ByteBuffer[] sealed;

    Messages(CipherUse use, Operation.Shape shape, boolean direct, byte[] in)
            throws GeneralSecurityException {
        this.use = use;
        this.shape = shape;
        this.in = in;
        cipher = use.cipher();
        key = use.key();
        nonce = Workloads.random(use.nonceBytes());
        sequence = ByteBuffer.wrap(nonce);
        plain = Workloads.copy(in, direct);
        out = Workloads.copy(new byte[in.length + TAG_BYTES], direct);
        sealed = new ByteBuffer[in.length + 1];
    }

    Workload workload(boolean decrypts, int[] sizes) throws GeneralSecurityException {
        if (!decrypts) {
            return new Workload(this::encrypt, this::output);
        }
        for (int size : sizes) {
            sealed[size] = Workloads.copy(seal(size), out.isDirect());
        }
        return new Workload(this::decrypt, this::output);
    }

    private void encrypt(int size) throws GeneralSecurityException {
        sequence.putInt(0, sequence.getInt(0) + 1);
        begin(cipher, Cipher.ENCRYPT_MODE);
        cipher.doFinal(window(plain, size), window(out, size + TAG_BYTES));
    }

    private void decrypt(int size) throws GeneralSecurityException {
        begin(cipher, Cipher.DECRYPT_MODE);
        cipher.doFinal(window(sealed[size], size + TAG_BYTES), window(out, size + TAG_BYTES));
    }

    private void begin(Cipher message, int direction) throws GeneralSecurityException {
        message.init(direction, key, use.parameters().apply(nonce));
        if (shape == Operation.Shape.RECORD) {
            message.updateAAD(RECORD_HEADER);
        }
    }

    /** With a cipher of its own, since one refuses to encrypt twice with a nonce. */
    private byte[] seal(int size) throws GeneralSecurityException {
        Cipher sender = use.cipher();
        begin(sender, Cipher.ENCRYPT_MODE);
        byte[] message = Arrays.copyOf(in, OFFSET + size + TAG_BYTES);
        sender.doFinal(in, OFFSET, size, message, OFFSET);
        return message;
    }

    private byte[] output() {
        byte[] bytes = new byte[out.capacity()];
        out.clear().get(bytes);
        return bytes;
    }
}
