package org.riscv.intrinsics.tools.export.fold;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns calls that emit nothing but logic on one array of registers into tables of gates. */
public final class Circuits {
    private static final int LEAST_GATES = 24;

    /** By their statements. The same table serves integer and vector registers. */
    private static final Map<String, String> KINDS =
            Map.of(
                    "xorr", "XOR", "vxor_vv", "XOR", "andr", "AND", "vand_vv", "AND", "orr", "OR",
                    "vor_vv", "OR", "slli", "LEFT", "srli", "RIGHT");

    private static final Pattern STATEMENT =
            Pattern.compile("__ (\\w+)\\(%1$s, %1$s, %1$s\\);".formatted(Line.SLOT));

    /** The members of a generator that emit such a table. */
    public static final String EMITTER =
"""
  void emit_gate(Gate gate, const Register* wire) {
    switch (gate.kind) {
      case XOR:   __ xorr(wire[gate.result], wire[gate.left], wire[gate.right]); break;
      case AND:   __ andr(wire[gate.result], wire[gate.left], wire[gate.right]); break;
      case OR:    __ orr(wire[gate.result], wire[gate.left], wire[gate.right]);  break;
      case LEFT:  __ slli(wire[gate.result], wire[gate.left], gate.right);       break;
      case RIGHT: __ srli(wire[gate.result], wire[gate.left], gate.right);       break;
    }
  }

  void emit_gate(Gate gate, const VectorRegister* wire) {
    switch (gate.kind) {
      case XOR: __ vxor_vv(wire[gate.result], wire[gate.left], wire[gate.right]); break;
      case AND: __ vand_vv(wire[gate.result], wire[gate.left], wire[gate.right]); break;
      default:  __ vor_vv(wire[gate.result], wire[gate.left], wire[gate.right]);  break;
    }
  }

  template <typename R>
  void emit_gates(const Gate* circuit, int from, int to, const R* wire) {
    for (int i = from; i < to; i++) {
      emit_gate(circuit[i], wire);
    }
  }
""";

    /** The types of the tables. */
    public static final String TYPES =
"""
// A gate of a circuit, on the wires that have these numbers. A shift has its distance on the right.
enum GateKind { XOR, AND, OR, LEFT, RIGHT };
struct Gate { GateKind kind; uint8_t result, left, right; };
""";

    private final List<List<String>> tables = new ArrayList<>();

    /** Each is named {@code circuit_} and its index, and has the initializers of its gates. */
    List<List<String>> tables() {
        return tables;
    }

    /**
     * The longest come first, so that a call which emits a part of one needs no table of its own.
     */
    void tabulate(List<Call> stubs) {
        Map<Call, List<String>> found = new LinkedHashMap<>();
        stubs.forEach(stub -> find(stub, found));
        for (var one :
                found.entrySet().stream()
                        .sorted(
                                Map.Entry.comparingByValue(
                                        Comparator.comparingInt(gates -> -gates.size())))
                        .toList()) {
            Call call = one.getKey();
            List<String> gates = one.getValue();
            if (tables.stream().allMatch(table -> Collections.indexOfSubList(table, gates) < 0)) {
                tables.add(gates);
            }
            List<String> table =
                    tables.stream()
                            .filter(any -> Collections.indexOfSubList(any, gates) >= 0)
                            .findFirst()
                            .orElseThrow();
            int from = Collections.indexOfSubList(table, gates);
            Term wires = new Term(arrayOf(call), 0, 0, true);
            call.parts.clear();
            call.parts.add(
                    new Line(
                            "emit_gates(circuit_%d, %2$s, %2$s, %2$s);"
                                    .formatted(tables.indexOf(table), Line.SLOT),
                            List.of(Term.of(from), Term.of(from + gates.size()), wires),
                            List.of(),
                            call.method));
        }
    }

    private static Object arrayOf(Call call) {
        return Call.linesOf(call)
                .flatMap(line -> line.terms().stream())
                .findFirst()
                .orElseThrow()
                .base();
    }

    private static void find(Call call, Map<Call, List<String>> found) {
        List<String> gates =
                Call.linesOf(call)
                        .map(line -> gateOf(line, call))
                        .takeWhile(Optional::isPresent)
                        .map(Optional::get)
                        .toList();
        if (gates.size() >= LEAST_GATES && gates.size() == Call.linesOf(call).count()) {
            found.put(call, gates);
        } else {
            call.calls().forEach(inner -> find(inner, found));
        }
    }

    private static Optional<String> gateOf(Line line, Call call) {
        Matcher statement = STATEMENT.matcher(line.form());
        if (!statement.matches()
                || !KINDS.containsKey(statement.group(1))
                || !(arrayOf(call) instanceof Term.Variable wires)
                || !line.terms().stream()
                        .allMatch(
                                term ->
                                        term.base().equals(wires)
                                                || term.base().equals(Term.ZERO))) {
            return Optional.empty();
        }
        return Optional.of(
                line.terms().stream()
                        .map(term -> Integer.toString(term.offset()))
                        .collect(joining(",", "{" + KINDS.get(statement.group(1)) + ",", "}")));
    }
}
