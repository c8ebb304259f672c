package org.riscv.intrinsics.binding;

import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** What a binding must meet before any code is made from it. Each refusal names the argument. */
final class BindingRules {
    private static final int REGISTERS = 8;

    private final Binding binding;
    private final Contract contract;
    private final JdkMethod method;

    BindingRules(Binding binding) {
        this.binding = binding;
        this.contract = binding.contract();
        this.method = binding.method();
    }

    void apply(List<Binding.Passed> passed, Collection<Binding.Passed> inDialects) {
        List<Argument> wanted = new ArrayList<>(contract.arguments());
        Optional<Stub> stub = binding.stub();
        if (stub.isPresent()) {
            wanted.removeAll(stub.get().parameters());
            wanted.addAll(stub.get().parameters());
        }
        for (Binding.Passed one : passed) {
            require(
                    wanted.remove(one.argument()),
                    one.argument(),
                    "is passed twice, or is unknown");
            requireType(one.argument(), one.source());
        }
        if (!wanted.isEmpty()) {
            require(false, wanted.getFirst(), "is not mapped");
        }
        for (Binding.Passed one : inDialects) {
            requireType(one.argument(), one.source());
        }
        require(method.returnsInt() || !contract.returnsInt(), "result", "is not returned");
        require(
                contract.isSized() != binding.work().isEmpty(),
                "costing",
                "is for a contract that is sized, and needed there");
        Source result = binding.result().orElse(null);
        String returned = method.descriptor().substring(method.descriptor().indexOf(')') + 1);
        require(
                result == null
                        ? returned.length() == 1
                        : returned.equals(
                                result.kind() == Source.Kind.CONSTANT ? "I" : typeOf(result)),
                "result",
                "is " + inJava(returned) + ", and must be given as that");
        if (stub.isPresent()) {
            requireSignature(stub.get(), passed);
        }
    }

    private void requireType(Argument argument, Source source) {
        String element = argument.width().type().descriptorString();
        String wanted = argument.isBuffer() ? "[" + element : element;
        String given =
                switch (source.kind()) {
                    case PARAMETER -> typeOf(source).replace('Z', 'I');
                    case RANGE, ARRAY, FIELD -> typeOf(source);
                    case LENGTH_OF -> typeOf(source).startsWith("[") ? "I" : "V";
                    case ADDRESS -> typeOf(source).equals("J") ? "[B" : typeOf(source);
                    case CELL -> "[" + typeOf(source);
                    case WHOLE_BLOCKS, BLOCKS, END, LAST_BLOCK -> typeOf(source);
                    case CONSTANT, ARRAY_LENGTH, UNUSED -> wanted;
                };
        if (!given.equals(wanted)) {
            require(false, argument, "is " + inJava(wanted) + ", but is given " + inJava(given));
        }
        require(
                source.offset().isEmpty() || method.typeOf(source.offset()).equals("I"),
                argument,
                "needs an int for its offset");
        // No reference says what a stub's own parameter means, so its name has to.
        require(
                source.kind() != Source.Kind.PARAMETER
                        || contract.arguments().contains(argument)
                        || argument.name().equals(source.parameter()),
                argument,
                "is the stub's own, and must come from the parameter of that name");
        if (!suits(source, argument)) {
            require(false, argument, "can't come from a source of kind " + source.kind());
        }
    }

    private boolean suits(Source source, Argument argument) {
        boolean isLength = argument == Argument.LENGTH;
        boolean isBytes = argument.width() == Argument.Width.BYTE && argument.alignment() == 1;
        return switch (source.kind()) {
            case PARAMETER, FIELD, LENGTH_OF -> !argument.isBuffer();
            case WHOLE_BLOCKS, BLOCKS -> isLength && Integer.bitCount(contract.unit()) == 1;
            case END, LAST_BLOCK -> isLength;
            case CONSTANT -> isLength && source.constant() % contract.unit() == 0;
            case RANGE -> isBytes && argument.isBuffer();
            case ADDRESS -> argument.role() == Argument.Role.DATA;
            case ARRAY -> argument.isBuffer() && argument.counter() != Argument.LENGTH;
            case CELL -> argument.width() == Argument.Width.INT && argument.count() == 1;
            case ARRAY_LENGTH -> countsInts(argument);
            case UNUSED -> !contract.arguments().contains(argument);
        };
    }

    private boolean countsInts(Argument argument) {
        Optional<Argument> array = contract.countedBy(argument);
        return array.isPresent() && array.get().width() == Argument.Width.INT;
    }

    /** The signature and the binding each give the order, so that a slip in one of them shows. */
    private void requireSignature(Stub stub, List<Binding.Passed> passed) {
        require(
                !stub.isOftenEmpty() || stub.parameters().contains(Argument.LENGTH),
                Argument.LENGTH,
                "can't be tested, as " + stub + " does not take it");
        int next = 0;
        for (Binding.Passed one : passed) {
            Argument argument = one.argument();
            int index = stub.parameters().indexOf(argument);
            Source.Kind kind = one.source().kind();
            boolean derived =
                    kind == Source.Kind.CONSTANT
                            || kind == Source.Kind.ARRAY_LENGTH
                            || kind == Source.Kind.LAST_BLOCK
                            || (index < 0
                                    && kind == Source.Kind.LENGTH_OF
                                    && one.source().offset().isEmpty());
            if (derived != (index < 0)) {
                String fault = derived ? "is worked out, so it can't be in" : "is missing from";
                require(false, argument, fault + " the signature of " + stub);
            }
            require(index < REGISTERS, argument, "would come on the stack");
            if (!derived && index != next++) {
                require(
                        false,
                        argument,
                        "is passed in a" + (next - 1) + ", but " + stub + " takes it in a" + index);
            }
        }
    }

    private String typeOf(Source source) {
        return source.typeAfter(source.path().size(), method);
    }

    private static String inJava(String descriptor) {
        return ClassDesc.ofDescriptor(descriptor).displayName();
    }

    private void require(boolean holds, Object argument, String fault) {
        if (!holds) {
            throw new BindingException(
                    "in the binding of " + method.name() + ", " + argument + " " + fault);
        }
    }
}
