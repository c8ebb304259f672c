package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.tools.export.fold.Term;

import java.util.List;

/** The C++ statements that emit some code through JDK 25's {@code __}, with their declarations. */
final class StubBody {
    private StubBody() {}

    /** The lines, not indented. */
    static List<String> of(Code code) {
        CppScope scope = new CppScope();
        List<String> statements =
                CppScope.spaced(
                        Statement.allOf(code, MacroAssembler.METHODS::contains).stream()
                                .map(one -> one.line().text(scope::name)));
        Identifiers arrays = new Identifiers();
        for (Table table : code.tables()) {
            int bits = table.elementBytes() * Byte.SIZE;
            String array = arrays.of(table, Identifiers.snakeCase("table_" + table.name()));
            statements.add("");
            statements.add("static const uint%d_t %s[] = {".formatted(bits, array));
            SourceLayout.rows(table).forEach(row -> statements.add("  " + row + ","));
            statements.add("};");
            statements.add("__ align(" + Table.ALIGNMENT + ");");
            statements.add("__ BIND(" + scope.name(Term.of(table)) + ");");
            statements.add("for (uint%d_t value : %s) {".formatted(bits, array));
            statements.add("  __ emit_int%d(value);".formatted(bits));
            statements.add("}");
        }
        List<String> lines = scope.declarations();
        lines.addAll(statements);
        return lines;
    }
}
