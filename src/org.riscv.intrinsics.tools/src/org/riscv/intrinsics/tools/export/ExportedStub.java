package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.c2.Stub;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * One stub as a member function of HotSpot's {@code StubGenerator}.
 *
 * @param code the whole function
 * @param needs the least CPU that runs it
 */
record ExportedStub(Stub stub, List<Kernel> kernels, Code code, Cpu needs) {
    static ExportedStub of(Stub stub, List<Kernel> kernels, Cpu cpu) {
        Function<Cpu, Code> generator =
                target ->
                        stub.readsOffHeap()
                                ? UnsafeAccess.function(kernels.getFirst().generate(target))
                                : stub.generate(target, kernels);
        return new ExportedStub(stub, kernels, generator.apply(cpu), Needs.of(generator, cpu));
    }

    String fileName() {
        return "rvi_" + stub.routine() + "_riscv.hpp";
    }

    String generator() {
        return "generate_rvi_" + stub.routine();
    }

    /** The member of {@code RviFlags} that tells whether the CPU runs it. */
    String guard() {
        return "supports_" + stub.routine();
    }

    /** HotSpot makes the CRC stubs first, as the interpreter and C1 may call them too. */
    String blob() {
        return stub == Stub.CRC32 || stub == Stub.CRC32C ? "initial" : "compiler";
    }

    /**
     * The room that it takes in its blob, with the alignment of its entry and a little to spare.
     */
    int room() {
        return (code.link().bytes().length + 3 * Table.ALIGNMENT) & -Table.ALIGNMENT;
    }

    SourceFile file() {
        String body =
                StubBody.of(code).stream()
                        .map(line -> line.isEmpty() ? line : "    " + line)
                        .collect(joining("\n"));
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
                                stub.routine(),
                                kernels.stream().map(Kernel::name).collect(joining(" and ")),
                                Needs.inWords(needs),
                                inputs(),
                                output(),
                                generator(),
                                guard(),
                                room() - Table.ALIGNMENT,
                                blob(),
                                body));
    }

    private String inputs() {
        return IntStream.range(0, stub.parameters().size())
                .mapToObj(
                        i ->
                                "  //   c_rarg"
                                        + i
                                        + " - "
                                        + Identifiers.snakeCase(stub.parameters().get(i)))
                .collect(joining("\n"));
    }

    private String output() {
        if (stub.returnsLength()) {
            return "x10 - the number of bytes processed";
        }
        if (stub == Stub.CHACHA20) {
            return "x10 - the number of bytes of key stream";
        }
        return stub.contracts().getFirst().returnsInt() ? "x10 - the updated checksum" : "none";
    }
}
