package org.riscv.intrinsics.tools.figures;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.compare.Operations;
import org.riscv.intrinsics.tools.export.ContractWords;

import picocli.CommandLine.Command;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.Callable;

/** {@code rvi tables}. */
@Command(name = "tables", description = "Rewrite docs/intrinsics.md from the descriptions.")
public final class TablesCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        Files.writeString(Installation.home().resolve("docs/intrinsics.md"), markdown());
        return 0;
    }

    static String markdown() {
        TextTable table = new TextTable("Intrinsic", "`--off`", "Flag", "JDK method", "Stub");
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            JdkMethod method = intrinsic.binding().method();
            table.add(
                    "`" + intrinsic + "`",
                    intrinsic.group(),
                    intrinsic.flag().name(),
                    method.className().replaceAll(".*\\.", "") + "." + method.name(),
                    intrinsic.binding().stub().map(Stub::routine).orElse(""));
        }
        String featured = Operations.featured().replace(",", ", ");
        return """
        # Intrinsics and contracts

        `./rvi tables` writes this page from the algorithms' descriptions.

        %s
        By default, `./rvi compare` runs %s.

        ## Contracts

        Argument i arrives in register ai, with the data laid out as the JDK keeps them. A length counts elements and
        may be 0, and then nothing is written. No byte outside a buffer is touched. Buffers are apart unless it says
        otherwise. What is secret must not stay in scratch memory.
        %s\
        """
                .formatted(table.markdown(), featured, contracts());
    }

    private static String contracts() {
        StringBuilder text = new StringBuilder();
        for (Contract contract : Catalog.contracts()) {
            text.append("\n### " + contract + "\n\n" + contract.about() + "\n\n");
            for (Argument argument : contract.arguments()) {
                text.append("- `" + argument + "`: " + ContractWords.of(argument, contract) + "\n");
            }
        }
        return text.toString();
    }
}
