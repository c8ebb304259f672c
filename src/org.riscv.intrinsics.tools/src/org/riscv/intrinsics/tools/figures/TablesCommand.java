package org.riscv.intrinsics.tools.figures;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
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
import java.util.stream.Stream;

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

        ## By JDK

        What the agent does on [each JDK](jdks.md). With "stub", C2 calls our stub itself. With "JNI", every tier reaches it through JNI.
        With "update", it is a stub in those updates that have the hook, such as 21.0.13. An empty cell means that the JDK has no hook for a stub.

        %s

        ## Contracts

        Argument i arrives in register ai, with the data laid out as the JDK keeps them. A length counts elements and
        may be 0, and then nothing is written. No byte outside a buffer is touched. Buffers are apart unless it says
        otherwise. What is secret must not stay in scratch memory.
        %s\
        """
                .formatted(table.markdown(), featured, byJdk().markdown(), contracts());
    }

    private static TextTable byJdk() {
        TextTable table =
                new TextTable(
                        Stream.concat(
                                        Stream.of("Intrinsic"),
                                        Jdk.KNOWN.stream().map(String::valueOf))
                                .toArray(String[]::new));
        Catalog.intrinsicsOfAnyJdk().stream()
                .map(Intrinsic::hotSpotName)
                .distinct()
                .forEach(
                        name ->
                                table.add(
                                        Stream.concat(
                                                        Stream.of("`" + name + "`"),
                                                        Jdk.KNOWN.stream()
                                                                .map(jdk -> wayIn(jdk, name)))
                                                .toArray()));
        return table;
    }

    private static String wayIn(int jdk, String name) {
        Intrinsic intrinsic =
                Catalog.intrinsicsIn(jdk).stream()
                        .filter(one -> one.hotSpotName().equals(name))
                        .findFirst()
                        .orElse(null);
        if (intrinsic == null) {
            return "";
        }
        if (intrinsic.binding().stub().isEmpty()) {
            return intrinsic.hasSlotIn(jdk) ? "C2's table" : "";
        }
        return intrinsic.mayBeMissingIn(jdk) ? "update" : intrinsic.hasSlotIn(jdk) ? "stub" : "JNI";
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
