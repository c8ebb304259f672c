package org.riscv.intrinsics.tools.lab.foreign;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.tools.guest.Invocation;
import org.riscv.intrinsics.tools.guest.Loader;
import org.riscv.intrinsics.tools.lab.harness.Hosted;
import org.riscv.intrinsics.tools.lab.harness.Layout;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Other people's code as a kernel of some contract. What it emits only makes the calls, on a stack
 * of their own. A name in them is one of the contract's arguments, or else a buffer to work in.
 */
public final class ForeignKernel extends Kernel implements Hosted {
    private static final int BUFFER_BYTES = 1 << 16;

    /** After the table of symbols, the stack pointer and the contract's arguments. */
    private static final int SAVED = 1 << 15;

    private final ForeignCode code;
    private final List<Invocation> calls;
    private final List<String> symbols;
    private final List<String> arguments;
    private final List<String> buffers;

    public ForeignKernel(ForeignCode code, String text, Contract contract) {
        super(Tracing.parse(text).getLast().function(), contract);
        this.code = code;
        calls = Tracing.parse(text);
        calls.forEach(ForeignKernel::requirePlain);
        symbols = Invocation.symbols(calls);
        arguments = contract.arguments().stream().map(Argument::name).toList();
        List<String> names =
                calls.stream()
                        .flatMap(call -> call.arguments().stream())
                        .filter(term -> term.form() == Invocation.Form.NAME)
                        .map(Invocation.Term::text)
                        .distinct()
                        .toList();
        buffers = names.stream().filter(name -> !arguments.contains(name)).toList();
        for (String name : buffers) {
            if (!name.matches("work\\d?")) {
                throw new ToolException(
                        "%s has no argument %s, only %s; spare buffers are work, and work0 to work9"
                                .formatted(contract, name, String.join(", ", arguments)));
            }
        }
    }

    private static void requirePlain(Invocation call) {
        boolean plain =
                call.arguments().stream()
                        .map(Invocation.Term::form)
                        .noneMatch(
                                form ->
                                        form == Invocation.Form.TEXT
                                                || form == Invocation.Form.CONTENT);
        if (!plain || !call.variable().isEmpty() || !call.test().isEmpty()) {
            throw new ToolException(
                    "check takes calls with no text, no *name, no variable and no test, unlike that"
                            + " of "
                            + call.function());
        }
    }

    @Override
    public Set<Extension> mayUse() {
        return code.profile().cpu().extensions();
    }

    @Override
    protected void emit(KernelAssembler asm) {
        asm.declareRightAtAnyVlen();
        asm.li(XReg.T0, Layout.HOSTED + SAVED);
        asm.sd(XReg.SP, XReg.T0, 0);
        for (int i = 0; i < arguments.size(); i++) {
            asm.sd(asm.argument(arguments.get(i)), XReg.T0, (1 + i) * Long.BYTES);
        }
        asm.li(XReg.SP, Layout.HOSTED + Layout.HOSTED_BYTES);
        for (Invocation call : calls) {
            for (int i = 0; i < call.arguments().size(); i++) {
                load(asm, XReg.of(XReg.A0.number() + i), call.arguments().get(i));
            }
            loadWord(asm, XReg.T1, (long) symbols.indexOf(call.function()) * Long.BYTES);
            asm.jalr(XReg.RA, XReg.T1, 0);
        }
        loadWord(asm, XReg.SP, SAVED);
        if (contract().returnsInt()) {
            asm.result(XReg.A0);
        }
        // What a C function may change counts as written.
        IntStream.range(XReg.T0.number(), 32)
                .mapToObj(XReg::of)
                .filter(register -> !register.isCalleeSaved())
                .forEach(register -> asm.mv(register, register));
    }

    private void load(KernelAssembler asm, XReg register, Invocation.Term term) {
        if (term.form() == Invocation.Form.SYMBOL) {
            loadWord(asm, register, (long) symbols.indexOf(term.text()) * Long.BYTES);
        } else if (arguments.contains(term.text())) {
            loadWord(asm, register, SAVED + (1L + arguments.indexOf(term.text())) * Long.BYTES);
        } else {
            long buffer = Layout.HOSTED + (1L + buffers.indexOf(term.text())) * BUFFER_BYTES;
            asm.li(register, term.form() == Invocation.Form.NUMBER ? 0 : buffer);
        }
        asm.li(XReg.T0, term.operand());
        Op op =
                switch (term.operator()) {
                    case '+' -> Op.ADD;
                    case '-' -> Op.SUB;
                    case '*' -> Op.MUL;
                    default -> Op.DIV;
                };
        asm.emit(op, register, register, XReg.T0);
    }

    private static void loadWord(KernelAssembler asm, XReg register, long offset) {
        asm.li(XReg.T0, Layout.HOSTED + offset);
        asm.ld(register, XReg.T0, 0);
    }

    @Override
    public byte[] run(Path program) {
        String names = String.join(",", symbols);
        return ForeignCode.run(
                        code.guest(Loader.class, symbols, List.of(), program, Layout.HOSTED, names))
                .outBytes();
    }
}
