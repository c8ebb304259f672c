package org.riscv.intrinsics.algorithm.base64.lab;

import org.riscv.intrinsics.algorithm.base64.Base64Blocks;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** RFC 4648, a group at a time. */
public final class Base64BlocksReference extends Reference {
    public Base64BlocksReference(Contract contract) {
        super(contract);
    }

    @Override
    public int greatestSize() {
        return 3 * (4 * Base64Blocks.MOST_GROUPS / 3 + 30);
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, String dialect) {
        SplittableRandom random = draw.open();
        Values call = new Values();
        int start = random.nextInt(40);
        int at = random.nextInt(40);
        boolean isUrl = random.nextBoolean();
        call.putInts(Base64Blocks.START, start);
        call.putInts(Base64Blocks.END, start + length);
        call.putInts(Base64Blocks.AT, at);
        call.putInts(Base64Blocks.IS_URL, isUrl ? 1 : 0);
        byte[] in = draw.data(length);
        if (contract().equals(Base64Blocks.DECODE)) {
            String alphabet = Base64Blocks.alphabet(isUrl);
            for (int i = 0; i < length; i++) {
                in[i] = (byte) alphabet.charAt(in[i] & 63);
            }
            boolean isPlain = draw.typical() || length == 0 || length > Base64Blocks.MOST_GROUPS;
            if (!isPlain && random.nextBoolean()) {
                in[random.nextInt(length)] =
                        (byte) random.nextInt(random.nextBoolean() ? 128 : 256);
            }
            int room =
                    isPlain || random.nextInt(4) > 0 ? length / 4 * 3 : random.nextInt(length + 1);
            call.putInts(Base64Blocks.CAPACITY, at + room);
            call.put(Base64Blocks.BYTES, new byte[room]);
        }
        call.put(Base64Blocks.IN, in);
        call.put(Base64Blocks.TEXT, new byte[length / 3 * 4]);
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        String alphabet = Base64Blocks.alphabet(call.integer(Base64Blocks.IS_URL) == 1);
        byte[] in = call.bytes(Base64Blocks.IN);
        if (contract().equals(Base64Blocks.ENCODE)) {
            byte[] text = new byte[in.length / 3 * 4];
            for (int i = 0; i < text.length; i++) {
                int group = new BigInteger(1, in, i / 4 * 3, 3).intValue();
                text[i] = (byte) alphabet.charAt(group >> (18 - i % 4 * 6) & 63);
            }
            call.put(Base64Blocks.TEXT, text);
            return;
        }
        ByteBuffer out = ByteBuffer.wrap(call.bytes(Base64Blocks.BYTES).clone());
        int end = Math.min(in.length, 4 * Base64Blocks.MOST_GROUPS);
        for (int at = 0; at + 4 <= end && out.remaining() >= 3; at += 4) {
            int[] values =
                    IntStream.range(at, at + 4).map(i -> alphabet.indexOf(in[i] & 0xff)).toArray();
            if (Arrays.stream(values).anyMatch(value -> value < 0)) {
                break;
            }
            int group = Arrays.stream(values).reduce(0, (bits, value) -> bits << 6 | value);
            out.put((byte) (group >> 16)).putShort((short) group);
        }
        call.put(Base64Blocks.BYTES, out.array());
        call.putInts(Values.RESULT, out.position());
    }

    @Override
    public Map<String, Object> jdkObjects(JdkMethod method, Draw draw) {
        return Map.of(
                JdkMethod.THIS,
                contract().equals(Base64Blocks.ENCODE) ? Base64.getEncoder() : Base64.getDecoder());
    }

    @Override
    public Optional<String> operation(int keyBits) {
        return Optional.of(
                contract().equals(Base64Blocks.ENCODE) ? "base64-encode" : "base64-decode");
    }
}
