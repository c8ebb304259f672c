package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.hotspot.StubAdapter;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * One stub as a member function of HotSpot's {@code StubGenerator}.
 *
 * @param callers the intrinsics that call it
 * @param code the whole function
 * @param needs the least CPU that runs it
 */
record ExportedStub(List<Intrinsic> callers, List<Kernel> kernels, Code code, Cpu needs) {
    static ExportedStub of(List<Intrinsic> callers, List<Kernel> kernels, Cpu cpu) {
        Function<Cpu, Code> generator =
                target -> code(StubAdapter.widest(callers), kernels, target);
        return new ExportedStub(callers, kernels, generator.apply(cpu), Needs.of(generator, cpu));
    }

    /**
     * A guard's flag stands at offset 0 of the thread, until {@link UnsafeAccess} names its place.
     */
    static Code code(Binding binding, List<Kernel> kernels, Cpu cpu) {
        return around(kernels.stream().map(kernel -> kernel.generate(cpu)).toList(), binding, cpu);
    }

    /** The same in {@link WrittenOrder}, with origins. */
    static Code asWritten(Binding binding, List<Kernel> kernels, Cpu cpu) {
        return around(
                kernels.stream()
                        .map(kernel -> WrittenOrder.of(kernel.generate(cpu, Map.of(), true)))
                        .toList(),
                binding,
                cpu);
    }

    private static Code around(List<KernelCode> codes, Binding binding, Cpu cpu) {
        FaultGuard guard = binding.readsOffHeap() ? new FaultGuard(cpu, 0) : null;
        return StubAdapter.of(binding, cpu, codes, guard).code();
    }

    static List<Intrinsic> callersOf(List<ExportedStub> stubs) {
        return stubs.stream().flatMap(stub -> stub.callers.stream()).toList();
    }

    Binding binding() {
        return StubAdapter.widest(callers);
    }

    Stub stub() {
        return binding().stub().orElseThrow();
    }

    Flag flag() {
        return callers.getFirst().flag();
    }

    String fileName() {
        return "rvi_" + stub().routine() + "_riscv.hpp";
    }

    String generator() {
        return "generate_rvi_" + stub().routine();
    }

    /** The member of {@code RviFlags} that tells whether the CPU runs it. */
    String guard() {
        return "supports_" + stub().routine();
    }

    /** HotSpot makes those stubs first that the interpreter may call. */
    String blob() {
        return callers.getFirst().interpretedCallers().isEmpty() ? "compiler" : "initial";
    }

    /**
     * The room that it takes in its blob, with the alignment of its entry and a little to spare.
     */
    int room() {
        return (code.link().bytes().length + 3 * Table.ALIGNMENT) & -Table.ALIGNMENT;
    }

    SourceFile file() {
        StringJoiner body = new StringJoiner("\n");
        StubBody.of(code).forEach(line -> body.add(line.isEmpty() ? line : "    " + line));
        return new SourceFile(
                fileName(),
                """

                  // %1$s, from %2$s.
                  // Needs %3$s.
                  //
                  // Inputs:
                %4$s
                  //
                  // Output:
                  //   %5$s
                  address %6$s() {
                    guarantee(RviFlags::%7$s(), "generated for another CPU");
                    guarantee(__ code()->insts_remaining() > %8$d,
                              "enlarge the %9$s blob in stubDeclarations_riscv.hpp");

                    __ align(CodeEntryAlignment);
                    StubGenStubId stub_id = StubGenStubId::%1$s_id;
                    StubCodeMark mark(this, stub_id);

                    address start = __ pc();

                    // The same bytes as rvi has checked and costed.
                    Assembler::IncompressibleScope scope(_masm);

                %10$s

                    return start;
                  }
                """
                        .formatted(
                                stub().routine(),
                                kernels.stream().map(Kernel::name).collect(joining(" and ")),
                                Needs.inWords(needs),
                                inputs(binding()).indent(2).stripTrailing(),
                                output(binding()),
                                generator(),
                                guard(),
                                room() - Table.ALIGNMENT,
                                blob(),
                                body));
    }

    /** A comment with a line for each. */
    static String inputs(Binding binding) {
        StringJoiner lines = new StringJoiner("\n");
        for (Binding.Passed passed : binding.passedToStub()) {
            boolean blocks = passed.source().kind() == Source.Kind.BLOCKS;
            String name = blocks ? "blocks" : Identifiers.snakeCase(passed.argument().name());
            int index = binding.stub().orElseThrow().parameters().indexOf(passed.argument());
            lines.add("//   c_rarg" + index + " - " + name);
        }
        return lines.toString();
    }

    static String output(Binding binding) {
        if (binding.returnsLength()) {
            boolean relative = binding.length().isRelative();
            return relative ? "x10 - the offset reached" : "x10 - the number of bytes processed";
        }
        if (binding.contract().returnsBytesMade()) {
            return "x10 - the number of bytes made";
        }
        if (binding.contract().find(Argument.Role.SUM).isPresent()) {
            return "x10 - the updated checksum";
        }
        return binding.method().returnsInt()
                ? "x10 - what " + binding.method().name() + " returns"
                : "none";
    }
}
