package org.riscv.intrinsics.api;

import static org.riscv.intrinsics.api.Inputs.ascii;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Base64 in each of its three manners. */
final class Base64Scenarios {
    private static final List<Base64.Encoder> ENCODERS =
            List.of(
                    Base64.getEncoder(),
                    Base64.getUrlEncoder().withoutPadding(),
                    Base64.getMimeEncoder());
    private static final List<Base64.Decoder> DECODERS =
            List.of(Base64.getDecoder(), Base64.getUrlDecoder(), Base64.getMimeDecoder());

    private Base64Scenarios() {}

    static void bothWays(Inputs inputs, Transcript seen) {
        // RFC 4648, 10.
        CipherScenarios.requireEqual(
                ascii("Zm9vYmFy".repeat(30) + "Zm9vYg=="),
                Base64.getEncoder().encode(ascii("foobar".repeat(30) + "foob")),
                "Base64");
        for (int i = 0; i < 150; i++) {
            int manner = i % ENCODERS.size();
            byte[] data = inputs.bytes(i == 0 ? 1_100_000 : inputs.length());
            byte[] text = ENCODERS.get(manner).encode(data);
            seen.add(text);
            CipherScenarios.requireEqual(data, DECODERS.get(manner).decode(text), "Base64");
            int length = DECODERS.get(manner).decode(text, text);
            CipherScenarios.requireEqual(data, Arrays.copyOf(text, length), "Base64 in place");
        }
    }

    /** Every byte is tried as a letter. What is written before a failure counts too. */
    static void failures(Inputs inputs, Transcript seen) {
        for (int letter = 0; letter < 256; letter++) {
            for (int manner = 0; manner < DECODERS.size(); manner++) {
                byte[] text = ENCODERS.get(manner).encode(inputs.bytes(150));
                byte[] out = new byte[160];
                text[inputs.below(text.length)] = (byte) letter;
                try {
                    seen.add(DECODERS.get(manner).decode(text, out));
                } catch (IllegalArgumentException e) {
                    seen.add(e.toString().hashCode());
                }
                seen.add(out);
            }
        }
    }
}
