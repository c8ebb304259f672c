package org.riscv.intrinsics.binding;

import jdk.internal.misc.Unsafe;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.kernel.Argument;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One call of a bound method, on which a stub must agree with the JDK before it goes live. What an
 * {@link Algorithm#complete algorithm} does not give is made up: 512 bytes of work, arrays of small
 * random numbers, and 8 for any other number.
 */
public final class Sample {
    private static final int BYTES = 512;
    private static final int OFFSET = 16;
    private static final int ELEMENTS = 768;
    private static final int NUMBER = 8;

    private final Binding binding;
    private final Map<String, Object> values = new HashMap<>();
    private long random;
    private @Nullable Object answer;
    private long modulus;
    private int limbBits;
    private int fieldBits;

    public Sample(Algorithm algorithm, Binding binding)
            throws Declined, ReflectiveOperationException {
        this.binding = binding;
        algorithm.complete(this, binding);
        for (Binding.Passed passed : binding.passed()) {
            makeUp(passed.argument(), passed.source());
        }
        if (!binding.method().isStatic() && !values.containsKey(JdkMethod.THIS)) {
            with(
                    JdkMethod.THIS,
                    Unsafe.getUnsafe()
                            .allocateInstance(JdkObjects.type(binding.method().className())));
        }
    }

    public Sample with(String parameter, Object value) {
        values.put(parameter, value);
        return this;
    }

    /** The object whose method is called. */
    public Object receiver() {
        return Objects.requireNonNull(values.get(JdkMethod.THIS));
    }

    /** Says that an element of a result may be any number of its residue. */
    public void modulo(int prime) {
        modulus = prime;
    }

    /** Says that a result is any limbs of its residue modulo {@code 2^bits - less}. */
    public void inLimbs(int bitsOfLimb, int bits, int less) {
        limbBits = bitsOfLimb;
        fieldBits = bits;
        modulus = less;
    }

    /** Gives the one buffer that the call writes, as it is afterwards, in place of the JDK's. */
    public void leaving(Object contents) {
        answer = contents;
    }

    /** An array of the descriptor's type, with the next of the random numbers. */
    public Object array(String descriptor, int length) throws ClassNotFoundException {
        Class<?> type = JdkObjects.typeOf(descriptor).getComponentType();
        Object array = Array.newInstance(type, length);
        String element = array.getClass().componentType().getName();
        for (int i = 0; i < length; i++) {
            random = random * 6364136223846793005L + 1442695040888963407L;
            switch (element) {
                case "byte" -> ((byte[]) array)[i] = (byte) (random >>> 56);
                case "short" -> ((short[]) array)[i] = (short) (random >>> 53);
                case "int" -> ((int[]) array)[i] = (int) (random >>> 42);
                default -> ((long[]) array)[i] = random >>> 39;
            }
        }
        return array;
    }

    private void makeUp(Argument argument, Source source) throws ReflectiveOperationException {
        if (!source.offset().isEmpty()) {
            values.putIfAbsent(source.offset(), OFFSET);
        }
        String name = source.parameter();
        if (name.isEmpty() || values.containsKey(name)) {
            return;
        }
        String type = binding.method().typeOf(name);
        if (type.startsWith("[")) {
            boolean isFixed = source.kind() == Source.Kind.ARRAY && argument.count() > 0;
            with(name, array(type, isFixed ? argument.count() : ELEMENTS));
        } else if (type.startsWith("L")) {
            with(name, JdkObjects.create(source.path().getFirst().className()));
        } else if (type.equals("Z")) {
            with(name, false);
        } else if (source.kind() == Source.Kind.ADDRESS) {
            with(name, offHeap((byte[]) array("[B", ELEMENTS)));
        } else if (argument == Argument.LENGTH) {
            with(name, binding.length().parameterFor(BYTES, OFFSET));
        } else {
            with(name, NUMBER);
        }
    }

    /** These few bytes are never freed. */
    private static long offHeap(byte[] bytes) {
        long address = Unsafe.getUnsafe().allocateMemory(bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            Unsafe.getUnsafe().putByte(address + i, bytes[i]);
        }
        return address;
    }

    /** Whether only the very same bytes count as the same, and the JDK's own code gives them. */
    public boolean isExact() {
        return modulus == 0 && answer == null;
    }

    /** What the call returns and writes when the JDK's own code makes it. */
    public List<Object> byJdk() throws Declined, ReflectiveOperationException {
        return answer != null ? List.of(meaning(answer)) : by(binding.method().find());
    }

    /** The same by a method that takes those parameters, or a receiver and then those. */
    public List<Object> by(Method method) throws Declined, ReflectiveOperationException {
        List<Object> arguments = new ArrayList<>();
        for (String parameter : binding.method().parameters()) {
            arguments.add(values.get(parameter));
        }
        Object receiver = Modifier.isStatic(method.getModifiers()) ? null : arguments.removeFirst();
        Object result = JdkObjects.opened(method).invoke(receiver, arguments.toArray());
        if (result != null && result.getClass().isArray()) {
            // The JDK may return a longer array than the one that it was given.
            String given = binding.result().orElseThrow().parameter();
            return List.of(Arrays.copyOf((int[]) result, Array.getLength(values.get(given))));
        }
        List<Object> outcome = new ArrayList<>();
        if (result != null && !binding.contract().returnsBytesMade()) {
            outcome.add(result);
        }
        for (Binding.Passed passed : binding.passed()) {
            if (passed.argument().isWritten() && !passed.argument().holdsCache()) {
                Object value = Objects.requireNonNull(values.get(passed.source().parameter()));
                for (JdkField field : passed.source().path()) {
                    value = JdkObjects.read(value, field);
                }
                outcome.add(meaning(value));
            }
        }
        return List.copyOf(outcome);
    }

    /** The one form of all results that count as the same. */
    private Object meaning(Object result) {
        if (binding.contract().returnsBytesMade()) {
            return Arrays.copyOf((byte[]) result, binding.contract().unit());
        }
        if (modulus == 0) {
            return result;
        }
        long[] numbers = new long[Array.getLength(result)];
        for (int i = 0; i < numbers.length; i++) {
            long number = Array.getLong(result, i);
            numbers[i] = limbBits == 0 ? Math.floorMod(number, modulus) : number;
        }
        for (int step = 0; limbBits > 0 && step < 3 * numbers.length; step++) {
            int i = step % numbers.length;
            int bits = Math.min(limbBits, fieldBits - i * limbBits);
            long carry = numbers[i] >> bits;
            numbers[i] -= carry << bits;
            numbers[(i + 1) % numbers.length] += i + 1 < numbers.length ? carry : carry * modulus;
        }
        return numbers;
    }
}
