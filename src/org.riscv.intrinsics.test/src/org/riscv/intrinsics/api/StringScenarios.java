package org.riscv.intrinsics.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/** The JDK's loops over strings and arrays. */
final class StringScenarios {
    /** Few letters, so that searches find some. The last two make a string UTF-16. */
    private static final String LETTERS = "ab\0\u007f\u0080\u00ff\u0100\uff61";

    private static final int DENSE = 72;

    private StringScenarios() {}

    static void loops(Inputs inputs, Transcript seen) {
        for (int length = 0; length < 20 * DENSE; length += length < DENSE ? 1 : length / 2) {
            for (int letters = 4; letters <= LETTERS.length(); letters += 2) {
                char[] one = new char[length];
                for (int i = 0; i < length; i++) {
                    one[i] = LETTERS.charAt(inputs.below(inputs.below(8) == 0 ? letters : 3));
                }
                char[] other = Arrays.copyOf(one, Math.max(0, length - inputs.below(5) / 4));
                if (other.length > 0 && inputs.below(4) > 0) {
                    int at = inputs.below(2) == 0 ? other.length - 1 : inputs.below(other.length);
                    other[at] = LETTERS.charAt(inputs.below(letters));
                }
                strings(new String(one), new String(other), inputs, seen);
                arrays(one, other, inputs, seen);
            }
        }
    }

    private static void strings(String one, String other, Inputs inputs, Transcript seen) {
        int from = inputs.below(one.length() + 1);
        String word = other.substring(Math.min(from, other.length()));
        word = word.substring(0, Math.min(word.length(), 1 + inputs.below(40)));
        seen.add(one.equals(other) ? 1 : 0);
        seen.add(one.compareTo(other));
        seen.add(one.hashCode());
        seen.add(one.indexOf(word));
        seen.add(one.indexOf(word, from));
        seen.add(one.indexOf(LETTERS.charAt(inputs.below(LETTERS.length())), from));
        seen.add(one.indexOf(Character.MAX_VALUE + 1 + 'a'));
        char[] chars = new char[one.length() + 3];
        one.getChars(from, one.length(), chars, 1);
        seen.add(Arrays.hashCode(chars));
        seen.add(new StringBuilder("\u0100").append(one).substring(1 + from).getBytes(UTF_8));
        for (Charset charset : List.of(UTF_8, ISO_8859_1, US_ASCII)) {
            byte[] bytes = one.getBytes(charset);
            seen.add(new String(bytes, from, bytes.length - from, charset).hashCode());
            ByteBuffer out = ByteBuffer.allocate(3 * chars.length).position(1);
            charset.newEncoder().encode(CharBuffer.wrap(chars), out, true);
            seen.add(out.array());
        }
    }

    private static void arrays(char[] one, char[] other, Inputs inputs, Transcript seen) {
        byte[] bytes = new String(one).getBytes(ISO_8859_1);
        byte[] otherBytes = new String(other).getBytes(ISO_8859_1);
        int[] ints = new int[one.length];
        Arrays.setAll(ints, i -> one[i] * 0x9e3779b9);
        int from = inputs.below(other.length + 1);
        seen.add(Arrays.mismatch(one, other));
        seen.add(Arrays.mismatch(bytes, from, bytes.length, otherBytes, from, other.length));
        seen.add(Arrays.compare(bytes, from, bytes.length, otherBytes, 0, other.length));
        seen.add(Arrays.hashCode(bytes));
        seen.add(Arrays.hashCode(ints));
    }
}
