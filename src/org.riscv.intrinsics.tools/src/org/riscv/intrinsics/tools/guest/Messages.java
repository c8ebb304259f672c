package org.riscv.intrinsics.tools.guest;

import static org.riscv.intrinsics.tools.guest.Ciphers.TAG_BYTES;
import static org.riscv.intrinsics.tools.guest.Workloads.OFFSET;
import static org.riscv.intrinsics.tools.guest.Workloads.window;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.util.Arrays;

import javax.crypto.Cipher;

/** Whole messages of an AEAD cipher, each with its own {@code init} and {@code doFinal}. */
final class Messages {
    /** TLS 1.3 authenticates the header of each record. */
    private static final byte[] RECORD_HEADER = {23, 3, 3, 0, 0};

    private final Operation operation;
    private final Cipher cipher;
    private final Key key;
    private final byte[] nonce;
    private final ByteBuffer sequence;
    private final ByteBuffer plain;
    private final ByteBuffer out;

    /** For decryption: by size, a message that verifies. */
    private final ByteBuffer[] sealed;

    Messages(Operation operation, byte[] in, int[] sizes) throws GeneralSecurityException {
        this.operation = operation;
        cipher = Ciphers.of(operation.algorithm());
        key = Ciphers.key(operation);
        nonce = Ciphers.nonce(operation.algorithm());
        sequence = ByteBuffer.wrap(nonce);
        plain = Workloads.copy(in, operation.direct());
        out = Workloads.copy(new byte[in.length + TAG_BYTES], operation.direct());
        sealed = new ByteBuffer[in.length + 1];
        if (operation.decrypt()) {
            for (int size : sizes) {
                sealed[size] = Workloads.copy(seal(in, size), operation.direct());
            }
        }
    }

    Workload workload() {
        return new Workload(operation.decrypt() ? this::decrypt : this::encrypt, this::output);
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
        message.init(direction, key, Ciphers.parameters(operation.algorithm(), nonce));
        if (operation.shape() == Operation.Shape.RECORD) {
            message.updateAAD(RECORD_HEADER);
        }
    }

    /** With a cipher of its own, since one refuses to encrypt twice with a nonce. */
    private byte[] seal(byte[] in, int size) throws GeneralSecurityException {
        Cipher sender = Ciphers.of(operation.algorithm());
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
