package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;

import java.util.BitSet;

/**
 * Writes one function in GNU assembly. A comment on a line of its own is one of C, because the
 * preprocessor would take a line that starts with {@code #} for a directive.
 */
final class GasFunction {
    private static final String INDENT = "    ";
    private static final int COMMENT_COLUMN = 48;

    private final Identifiers locals = new Identifiers();
    private final StringBuilder text = new StringBuilder();

    private final String prefix;

    private GasFunction(String prefix) {
        this.prefix = prefix;
    }

    static String of(String symbol, Code code, Cpu needs) {
        return INDENT
                + ".globl "
                + symbol
                + "\n"
                + write(new GasFunction(".L_"), symbol, code, needs);
    }

    /** One of several in a file, which others do not see. */
    static String local(String symbol, Code code, Cpu needs) {
        return write(new GasFunction(".L" + symbol + "_"), symbol, code, needs);
    }

    private static String write(GasFunction function, String symbol, Code code, Cpu needs) {
        function.begin(symbol, needs);
        BitSet far = SourceLayout.farBranches(code);
        for (int i = 0; i < code.items().size(); i++) {
            function.item(code.items().get(i), far.get(i));
        }
        function.line(".size " + symbol + ", . - " + symbol);
        code.tables().forEach(function::table);
        function.line(".option pop");
        function.line(".section .note.GNU-stack, \"\", @progbits");
        return function.text.toString();
    }

    private void begin(String symbol, Cpu needs) {
        line(".text");
        line(".option push");
        line(".option norvc");
        line(".option norelax");
        for (Extension extension : needs.extensions()) {
            line(".option arch, +" + extension.isaName());
        }

        line(".type " + symbol + ", @function");
        line(".balign " + Table.ALIGNMENT);
        text.append(symbol).append(":\n");
    }

    private void item(Item item, boolean far) {
        switch (item) {
            case Item.Bind bind -> text.append(spell(bind.label())).append(":\n");
            case Item.Comment remark -> remark.text().lines().forEach(one -> line(comment(one)));
            case Item.LoadAddress load -> {
                XReg to = load.register();
                line("lla " + to + ", " + local(load.table()), to.isNamed() ? to.name() : "");
            }
            case Insn insn when far -> {
                Insn opposite = new Insn(insn.op().negated(), insn.operands(), false, null);
                line(opposite.text(operand -> operand instanceof Label ? "1f" : spell(operand)));
                line("j " + spell(insn.operands().getLast()));
                text.append("1:\n");
            }
            case Insn insn -> {
                String named = insn.text(Listing::nameOf);
                boolean plain = named.equals(insn.toString());
                line(insn.text(this::spell), plain ? "" : named.substring(named.indexOf(' ') + 1));
            }
        }
    }

    private void table(Table table) {
        text.append('\n');
        line(".balign " + Table.ALIGNMENT + ", 0");
        text.append(local(table)).append(":\n");
        String directive =
                table.elementBytes() == 1 ? ".byte " : "." + table.elementBytes() + "byte ";
        SourceLayout.rows(table).forEach(row -> line(directive + row));
    }

    private String spell(Operand operand) {
        return operand instanceof Label label ? local(label, label.name()) : operand.toString();
    }

    private String local(Table table) {
        return local(table, table.name());
    }

    private String local(Object thing, String name) {
        return locals.of(thing, prefix + Identifiers.snakeCase(name));
    }

    private void line(String statement, String remark) {
        String padding =
                " ".repeat(Math.max(1, COMMENT_COLUMN - INDENT.length() - statement.length()));
        line(remark.isEmpty() ? statement : statement + padding + "# " + remark);
    }

    private void line(String statement) {
        text.append(INDENT).append(statement).append('\n');
    }

    private static String comment(String words) {
        return "/* " + words.replace("*/", "* /").replace("/*", "/ *") + " */";
    }
}
