package org.riscv.intrinsics.tools.export.fold;

import org.apache.commons.lang3.Range;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Origin;
import org.riscv.intrinsics.asm.ScalarInstructions;
import org.riscv.intrinsics.kernel.Region;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the calls that emitted some lines, from the stack of each. A stack does not say whether a
 * method was called anew, but its code does: it goes back only in a loop.
 */
public final class CallTree {
    /** For each class, the loops of each method as ranges of bytecode. */
    private static final ClassValue<Map<String, List<Range<Integer>>>> LOOPS =
            new ClassValue<>() {
                @Override
                protected Map<String, List<Range<Integer>>> computeValue(Class<?> type) {
                    return loopsIn(type);
                }
            };

    /**
     * It has only the call of the stub's own steps, so that all of a stub's variants can share it.
     */
    final Call entry;

    final Call root;

    private final ScratchAreas areas = new ScratchAreas();
    private List<Place> previous = List.of();

    /** For each place of the previous stack, the call that takes what is emitted there. */
    private final List<Call> open = new ArrayList<>();

    /** A method, and where in it. */
    private record Place(Class<?> type, String method, String descriptor, int index) {
        boolean isInSameMethod(Place other) {
            return type.equals(other.type)
                    && method.equals(other.method)
                    && descriptor.equals(other.descriptor);
        }

        boolean loopsTo(Place other) {
            return LOOPS.get(type).getOrDefault(method + descriptor, List.of()).stream()
                    .anyMatch(loop -> loop.contains(index) && loop.contains(other.index));
        }

        /** The assembler's methods, lambdas and the JDK's loops are no steps of an algorithm. */
        boolean isStep() {
            return type.getClassLoader() != null
                    && !ScalarInstructions.class.isAssignableFrom(type)
                    && !method.startsWith("lambda$");
        }
    }

    public CallTree(String stub, int variant) {
        entry = new Call(stub, variant);
        root = new Call(stub + ".steps", variant);
        entry.parts.add(root);
    }

    /** Adds the next line. One with no origin is outside all calls. */
    public void add(Line line, @Nullable Origin origin) {
        List<Place> stack = origin == null ? List.of() : placesOf(origin);
        Optional<Place> site = stack.stream().filter(Place::isStep).reduce((outer, inner) -> inner);
        if (areas.takes(line, site.map(place -> place.type().getSimpleName()).orElse(""))) {
            return;
        }
        open.subList(callsGoingOn(stack), open.size()).clear();
        for (Place place : stack.subList(open.size(), stack.size())) {
            Call call = innermost();
            if (place.isStep()) {
                call = new Call(place.type().getSimpleName() + "." + place.method(), root.variant);
                innermost().parts.add(call);
            }
            open.add(call);
        }
        innermost().parts.add(areas.apply(line).at(site.map(Place::toString).orElse("")));
        previous = stack;
    }

    private Call innermost() {
        return open.isEmpty() ? root : open.getLast();
    }

    /** The outermost first. A region emits its loop late, so that has no place in its method. */
    private static List<Place> placesOf(Origin origin) {
        List<Place> places = new ArrayList<>();
        for (StackWalker.StackFrame frame : origin.frames().reversed()) {
            if (frame.getDeclaringClass() == Region.class) {
                Place last = places.removeLast();
                places.add(new Place(last.type(), last.method(), last.descriptor(), -1));
                break;
            }
            places.add(
                    new Place(
                            frame.getDeclaringClass(),
                            frame.getMethodName(),
                            frame.getDescriptor(),
                            frame.getByteCodeIndex()));
        }
        return places;
    }

    /** How many of the previous stack's calls have not ended. */
    private int callsGoingOn(List<Place> stack) {
        int most = Math.min(stack.size(), previous.size());
        int same = 0;
        while (same < most && stack.get(same).equals(previous.get(same))) {
            same++;
        }
        if (same < most) {
            Place now = stack.get(same);
            if (!now.isInSameMethod(previous.get(same))) {
                return same;
            }
            if (now.index() < 0 || now.index() > previous.get(same).index()) {
                return same + 1;
            }
        }
        for (int depth = Math.min(same, most - 1); depth >= 0; depth--) {
            if (stack.get(depth).loopsTo(previous.get(depth))) {
                return depth + 1;
            }
        }
        return Math.min(same + 1, most);
    }

    private static Map<String, List<Range<Integer>>> loopsIn(Class<?> type) {
        Map<String, List<Range<Integer>>> loops = new HashMap<>();
        try (InputStream file =
                type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            for (MethodModel method : ClassFile.of().parse(file.readAllBytes()).methods()) {
                method.findAttribute(Attributes.code())
                        .ifPresent(
                                code ->
                                        loops.put(
                                                method.methodName().stringValue()
                                                        + method.methodType(),
                                                loopsIn(code)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return loops;
    }

    private static List<Range<Integer>> loopsIn(CodeAttribute code) {
        List<Range<Integer>> loops = new ArrayList<>();
        int at = 0;
        for (CodeElement element : code) {
            if (element instanceof BranchInstruction branch
                    && code.labelToBci(branch.target()) <= at) {
                loops.add(Range.of(code.labelToBci(branch.target()), at));
            }
            at += element instanceof Instruction instruction ? instruction.sizeInBytes() : 0;
        }
        return loops;
    }
}
