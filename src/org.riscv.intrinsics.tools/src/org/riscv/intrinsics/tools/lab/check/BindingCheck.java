package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.BindingException;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Draw;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Values;
import org.riscv.intrinsics.lab.Workloads;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Holds a binding to the JDK's own method, on the host. A case's values go where the binding says
 * that they come from, and the method must then do to them what the reference does.
 */
final class BindingCheck {
    /** Room around a range, so that a native method stays inside even with the wrong numbers. */
    private static final int MARGIN = 1024;

    private static final int SPARE_ELEMENTS = 3;

    private final Binding binding;
    private final JdkMethod method;
    private final Reference reference;
    private final Draw draw;
    private final Map<String, Object> given = new HashMap<>();
    private final Set<String> ignored = new HashSet<>();
    private final Map<Argument, Callable<byte[]>> readers = new LinkedHashMap<>();

    private BindingCheck(Binding binding, Contract contract, Fill fill) {
        this.binding = binding;
        this.method = binding.method();
        this.reference = Reference.of(contract);
        this.draw = new Draw(new Content(128, fill, 1, 2, true));
    }

    /** What is wrong with the binding, for kernels like this one. */
    static Optional<Finding> of(Binding binding, Kernel kernel) {
        int unit = kernel.contract().unit();
        String example = "";
        String message;
        try {
            Length rule = binding.length();
            int length = rule.isConstant() ? rule.bias() : unit * (unit == 1 ? 83 : 3);
            length *= kernel.contract().isSized() ? 13 : 1;
            example = "length " + length + ", on the host's JDK";
            // A sum that is taken for an offset must be small, and a factor for a modulus not 0.
            List<Fill> fills = List.of(Fill.ZEROS, Fill.RANDOM);
            for (Fill fill : kernel.contract().isSized() ? fills.reversed() : fills) {
                new BindingCheck(binding, kernel.contract(), fill).run(length, kernel.dialect());
            }
            return Optional.empty();
        } catch (BindingException | Declined e) {
            message = String.valueOf(e.getMessage());
        } catch (Exception e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            message = "as it is bound, " + binding.method().name() + " fails: " + cause;
        }
        return Optional.of(new Finding(FaultKind.WRONG_BINDING, message, example, ""));
    }

    private void run(int length, String dialect) throws Exception {
        Values expected = reference.arguments(reference.start(draw, length), draw, length, dialect);
        given.putAll(reference.jdkObjects(method, draw));
        for (Binding.Passed passed : binding.passed(dialect)) {
            if (reference.contract().arguments().contains(passed.argument())) {
                if (passed.argument() != Argument.LENGTH
                        && passed.source().equals(Source.parameter(binding.length().parameter()))) {
                    throw refusal(
                            passed.argument() + " comes from the parameter that gives the length");
                }
                place(passed.argument(), passed.source(), expected);
            } else if (passed.source().kind() == Source.Kind.UNUSED) {
                ignored.add(passed.source().parameter());
            }
        }
        binding.choice().ifPresent(this::select);
        Length rule = binding.length();
        int start = (int) given.getOrDefault(rule.offset(), 0);
        given.put(rule.parameter(), rule.parameterFor(length, start) + rule.slack() / 2);
        Object result = call();
        Source returned = binding.result().orElse(Source.constant(0));
        if (returned.kind() == Source.Kind.ARRAY) {
            // The JDK's own code may return a longer array, which starts alike.
            Argument output = binding.bufferOf(returned.parameter());
            MemorySegment memory =
                    memoryOf(Objects.requireNonNull(result))
                            .asSlice(0, expected.bytes(output).length);
            readers.put(output, () -> memory.toArray(ValueLayout.JAVA_BYTE));
        }

        Values actual = expected.copy();
        for (Map.Entry<Argument, Callable<byte[]>> reader : readers.entrySet()) {
            actual.put(reader.getKey(), reader.getValue().call());
        }
        actual.putInts(Values.RESULT, result instanceof Integer number ? number : 0);
        expected.putInts(
                Values.RESULT, binding.returnsLength() ? start + length : returned.constant());
        reference.apply(expected, draw);
        judge(expected, actual);
    }

    private void place(Argument argument, Source source, Values values) throws Exception {
        byte[] bytes = values.bytes(argument);
        String parameter = source.parameter();
        switch (source.kind()) {
            case PARAMETER ->
                    given.put(
                            parameter,
                            method.typeOf(parameter).equals("Z")
                                    ? (Object) (values.integer(argument) != 0)
                                    : scalar(argument, values));
            case FIELD ->
                    readers.put(
                            argument,
                            () ->
                                    bytesOf(
                                            (int)
                                                    JdkObjects.read(
                                                            objectOf(source),
                                                            source.path().getFirst())));
            case LENGTH_OF -> {
                given.put(source.offset(), source.offset().isEmpty() ? 0 : SPARE_ELEMENTS);
                readers.put(
                        argument,
                        () -> bytesOf(Array.getLength(given.get(parameter)) - spareOf(parameter)));
            }
            case RANGE, ADDRESS -> {
                int offset = 3 + 4 * method.indexOf(source.offset());
                byte[] array = Workloads.random(bytes.length + MARGIN);
                MemorySegment memory =
                        source.kind() == Source.Kind.RANGE
                                ? MemorySegment.ofArray(array)
                                : Arena.ofAuto().allocate(array.length);
                given.put(parameter, memory.isNative() ? (Object) memory.address() : array);
                given.put(source.offset(), offset);
                fill(argument, memory.asSlice(offset, bytes.length), bytes);
            }
            case ARRAY -> {
                int width = argument.width().bytes();
                int before = values.of(argument.start()) * width;
                int after = spareOf(parameter) * width;
                MemorySegment memory =
                        memoryOf(arrayOf(argument, source, before + bytes.length + after));
                fill(argument, memory.asSlice(before, memory.byteSize() - before - after), bytes);
            }
            case CELL -> {
                Object owner = objectOf(source);
                JdkField field = source.path().getFirst();
                JdkObjects.opened(field.find()).setInt(owner, values.integer(argument));
                readers.put(argument, () -> bytesOf((int) JdkObjects.read(owner, field)));
            }
            default -> {}
        }
    }

    /** How many elements an array has beyond its buffer: some, if a parameter counts them. */
    private int spareOf(String array) {
        return binding.passed().stream()
                        .map(Binding.Passed::source)
                        .anyMatch(
                                one ->
                                        one.kind() == Source.Kind.LENGTH_OF
                                                && one.parameter().equals(array)
                                                && !one.offset().isEmpty())
                ? SPARE_ELEMENTS
                : 0;
    }

    private static Object scalar(Argument argument, Values values) {
        boolean isInt = argument.width() == Argument.Width.INT;
        return isInt ? (Object) values.integer(argument) : (Object) values.longs(argument)[0];
    }

    private static byte[] bytesOf(int value) {
        return MemorySegment.ofArray(new int[] {value}).toArray(ValueLayout.JAVA_BYTE);
    }

    private Object arrayOf(Argument argument, Source source, int bytes) throws Exception {
        if (source.path().isEmpty()) {
            Argument.Width width = argument.width();
            return given.computeIfAbsent(
                    source.parameter(),
                    unused -> Array.newInstance(width.type(), bytes / width.bytes()));
        }
        Object value = objectOf(source);
        for (JdkField field : source.path()) {
            value = JdkObjects.read(value, field);
            value = field.isNested() ? Array.get(value, 0) : value;
        }
        return value;
    }

    private Object objectOf(Source source) throws ReflectiveOperationException {
        Object object = given.get(source.parameter());
        object = object == null ? JdkObjects.create(source.path().getFirst().className()) : object;
        given.put(source.parameter(), object);
        return object;
    }

    private static MemorySegment memoryOf(Object array) {
        return switch (array) {
            case short[] shorts -> MemorySegment.ofArray(shorts);
            case int[] ints -> MemorySegment.ofArray(ints);
            case long[] longs -> MemorySegment.ofArray(longs);
            default -> MemorySegment.ofArray((byte[]) array);
        };
    }

    private void fill(Argument argument, MemorySegment memory, byte[] bytes) {
        if (memory.byteSize() != bytes.length) {
            String own = argument + " has " + bytes.length + " bytes";
            throw refusal(own + ", but the JDK's array has " + memory.byteSize());
        }
        memory.copyFrom(MemorySegment.ofArray(bytes));
        readers.put(argument, () -> memory.toArray(ValueLayout.JAVA_BYTE));
    }

    private void select(Binding.Choice choice) {
        Source selector = binding.sourceOf(choice.selector());
        Source same = binding.sourceOf(binding.selected(reference.contract()));
        given.put(selector.parameter(), given.get(same.parameter()));
        given.put(selector.offset(), given.get(same.offset()));
    }

    private @Nullable Object call() throws Exception {
        List<Object> arguments = new ArrayList<>();
        for (String parameter : method.parameters()) {
            Object value = given.get(parameter);
            if (value == null && ignored.contains(parameter)) {
                arguments.add(method.typeOf(parameter).equals("Z") ? false : null);
                continue;
            }
            if (value == null && !parameter.equals(JdkMethod.THIS)) {
                throw refusal("no argument comes from its parameter " + parameter);
            }
            arguments.add(value == null ? JdkObjects.create(method.className()) : value);
        }
        Object receiver = method.isStatic() ? null : arguments.removeFirst();
        return reference.callJdk(JdkObjects.opened(method.find()), receiver, arguments);
    }

    private void judge(Values expected, Values actual) {
        Optional<String> fault = reference.reconcile(expected, actual);
        List<String> wrong =
                Stream.concat(readers.keySet().stream(), Stream.of(Values.RESULT))
                        .filter(one -> !Arrays.equals(expected.bytes(one), actual.bytes(one)))
                        .map(Argument::name)
                        .toList();
        if (fault.isPresent() || !wrong.isEmpty()) {
            String where = fault.orElse("see " + String.join(", ", wrong));
            throw refusal("the JDK's method and the reference disagree: " + where);
        }
    }

    private BindingException refusal(String fault) {
        return new BindingException("in the binding of " + method.name() + ", " + fault);
    }
}
