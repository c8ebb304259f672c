package org.riscv.intrinsics.tools.export.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One call of a Java method, with what it emitted: lines, and further calls. */
final class Call {
    /** As {@code Class.method}. */
    final String method;

    /** Each is a {@link Line} or a call. */
    final List<Object> parts = new ArrayList<>();

    /** The number of the variant that it is in. */
    final int variant;

    Call(String method, int variant) {
        this.method = method;
        this.variant = variant;
    }

    Stream<Call> calls() {
        return parts.stream().filter(Call.class::isInstance).map(Call.class::cast);
    }

    /** How deep the deepest of some calls goes. */
    static int height(List<Call> calls) {
        return calls.stream().mapToInt(call -> 1 + height(call.calls().toList())).max().orElse(0);
    }

    /** All the lines of a part, in order. */
    static Stream<Line> linesOf(Object part) {
        return part instanceof Call call
                ? call.parts.stream().flatMap(Call::linesOf)
                : Stream.of((Line) part);
    }

    /** A part with each of its lines changed, in order. */
    static Object changed(Object part, UnaryOperator<Line> change) {
        if (part instanceof Call call) {
            call.parts.replaceAll(inner -> changed(inner, change));
            return call;
        }
        return change.apply((Line) part);
    }
}
