package org.riscv.intrinsics.asm;

/**
 * Writes code for people: each instruction, and beside it the same with the author's register
 * names.
 */
public final class Listing {
    private static final int NAMES_COLUMN = 44;
    private static final String INDENT = "    ";

    private Listing() {}

    public static String of(Code code) {
        StringBuilder text = new StringBuilder();
        for (Item item : code.items()) {
            text.append(line(item)).append('\n');
        }
        for (Table table : code.tables()) {
            text.append("# table " + table.name() + ": " + table.size() + " bytes\n");
        }
        return text.toString();
    }

    public static String line(Item item) {
        return switch (item) {
            case Item.Bind bind -> bind.label() + ":";
            case Item.Comment comment ->
                    INDENT + "# " + comment.text().replace("\n", "\n" + INDENT + "# ");
            case Item.LoadAddress load ->
                    beside(
                            "lla " + load.register() + ", " + load.table().name(),
                            "lla " + load.register().name() + ", " + load.table().name());
            case Insn insn -> beside(insn.toString(), insn.text(Listing::nameOf));
        };
    }

    /** An operand as the author knows it. */
    public static String nameOf(Operand operand) {
        return operand instanceof Reg register ? register.name() : operand.toString();
    }

    private static String beside(String plain, String named) {
        if (plain.equals(named)) {
            return INDENT + plain;
        }
        String padding = " ".repeat(Math.max(1, NAMES_COLUMN - INDENT.length() - plain.length()));
        return INDENT + plain + padding + "# " + named.substring(named.indexOf(' ') + 1);
    }
}
