package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.machine.Profile;

import picocli.CommandLine;
import picocli.CommandLine.Option;

import java.util.List;
import java.util.Set;

/** {@code rvi list}. */
@CommandLine.Command(name = "list", description = "List the kernels, and the CPUs that pick each.")
public final class ListCommand extends LabCommand {
    /** The JSON of one kernel. */
    private record Entry(
            String kernel,
            String contract,
            String hook,
            List<String> needs,
            List<String> mayUse,
            @Nullable Integer constantTimeFrom,
            List<String> pickedBy) {}

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run() {
        List<Entry> entries = catalog.stream().map(ListCommand::entry).toList();
        TextTable table =
                new TextTable(
                        List.of("kernel", "hook", "needs (may use)", "constant time", "picked by"));
        for (Entry entry : entries) {
            String optional =
                    entry.mayUse().isEmpty() ? "" : " (" + String.join(" ", entry.mayUse()) + ")";
            table.add(
                    entry.kernel(),
                    entry.hook(),
                    (String.join(" ", entry.needs()) + optional).strip(),
                    constantTime(entry.constantTimeFrom()),
                    String.join(" ", entry.pickedBy()));
        }
        print(json ? json(entries) : table.toString());
        return 0;
    }

    private static Entry entry(Kernel kernel) {
        return new Entry(
                kernel.name(),
                kernel.contract().name(),
                intrinsicOf(kernel.contract()).hotSpotName(),
                names(kernel.needs()),
                names(kernel.mayUse()),
                kernel.constantTimeFrom().stream().boxed().findFirst().orElse(null),
                Profile.all().stream()
                        .filter(profile -> new Targets.Target(kernel, profile).isPicked())
                        .map(Profile::name)
                        .toList());
    }

    private static String constantTime(@Nullable Integer from) {
        if (from == null) {
            return "no";
        }
        return from == 0 ? "yes" : "from " + from + " bytes";
    }

    private static List<String> names(Set<Extension> extensions) {
        return extensions.stream().sorted().map(Extension::isaName).toList();
    }

    private static Intrinsic intrinsicOf(Contract contract) {
        return switch (contract) {
            case CRC32 -> Intrinsic.CRC32_ARRAY;
            case CRC32_BYTE -> Intrinsic.CRC32_BYTE;
            case CRC32C -> Intrinsic.CRC32C_ARRAY;
            case ADLER32 -> Intrinsic.ADLER32_ARRAY;
            case CHACHA20_XOR, CHACHA20_KEY_STREAM, XOR_BYTES -> Intrinsic.CHACHA20;
            case POLY1305 -> Intrinsic.POLY1305;
            case AES_ENCRYPT_BLOCK -> Intrinsic.AES_ENCRYPT_BLOCK;
            case AES_DECRYPT_BLOCK -> Intrinsic.AES_DECRYPT_BLOCK;
            case AES_ECB_ENCRYPT -> Intrinsic.AES_ECB_ENCRYPT;
            case AES_ECB_DECRYPT -> Intrinsic.AES_ECB_DECRYPT;
            case AES_CBC_ENCRYPT -> Intrinsic.AES_CBC_ENCRYPT;
            case AES_CBC_DECRYPT -> Intrinsic.AES_CBC_DECRYPT;
            case AES_CTR -> Intrinsic.AES_CTR;
            case GHASH -> Intrinsic.GHASH;
            case AES_GCM_ENCRYPT, AES_GCM_DECRYPT -> Intrinsic.AES_GCM;
        };
    }
}
