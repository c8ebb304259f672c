package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.guest.Driver;
import org.riscv.intrinsics.tools.guest.Libraries;
import org.riscv.intrinsics.tools.guest.Results;
import org.riscv.intrinsics.tools.guest.Tracer;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.trace.Stepper;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The cost of a contract's work in the sysroot's OpenSSL or zlib. */
public final class LibraryPeers {
    private record Peer(Libraries.Use use, String algorithm) {
        String name() {
            String manner =
                    switch (use) {
                        case DECRYPT -> " decrypt";
                        case AAD -> " AAD";
                        default -> "";
                    };
            return (use == Libraries.Use.CHECKSUM ? "zlib " : "OpenSSL ") + algorithm + manner;
        }
    }

    private record Request(Peer peer, int size) {
        String argument() {
            return peer.use() + ":" + peer.algorithm() + ":" + size;
        }
    }

    private LibraryPeers() {}

    /** Traces one call for each contract that a library has, at each size, in one riscv64 JVM. */
    public static List<CostRow> of(
            Profile profile, Set<Contract> contracts, List<Integer> sizes, Setting setting)
            throws IOException {
        Set<Request> requests = new LinkedHashSet<>();
        for (Contract contract : contracts) {
            peerOf(contract, setting)
                    .ifPresent(
                            peer ->
                                    Sample.sizesFor(contract, sizes)
                                            .forEach(
                                                    size -> requests.add(new Request(peer, size))));
        }
        if (requests.isEmpty()) {
            return List.of();
        }
        Path folder = Files.createTempDirectory("rvi-peers");
        try {
            Binary forwarder = forwarder();
            Files.write(folder.resolve(Libraries.FORWARDER), forwarder.bytes());
            Files.write(new Results(folder).stepper(), Stepper.machineCode());
            RiscvJvm.on(profile, Mode.C2)
                    .command()
                    .with(
                            "--enable-native-access=ALL-UNNAMED",
                            "-XX:TieredStopAtLevel=1",
                            "-D" + Driver.OFFSET_PROPERTY + "=" + setting.offset())
                    .with(
                            "-cp",
                            Installation.locationOf(Libraries.class),
                            Libraries.class.getName())
                    .with(requests.stream().map(Request::argument).toList())
                    .in(folder)
                    .timeout(Duration.ofMinutes(30))
                    .capture()
                    .orThrow();
            List<CostRow> rows = new ArrayList<>();
            for (Request request : requests) {
                ByteBuffer records =
                        ByteBuffer.wrap(Files.readAllBytes(folder.resolve(request.argument())));
                Trace trace =
                        new Trace(
                                records.position(
                                        forwarder.instructions().size() * Tracer.RECORD_BYTES));
                rows.add(CostRow.of(request.peer().name(), profile, request.size(), trace, 1));
            }
            return List.copyOf(rows);
        } finally {
            Folders.delete(folder);
        }
    }

    private static Binary forwarder() {
        Assembler asm = new Assembler(Cpu.parse("rv64gc"));
        asm.ld(XReg.T1, XReg.A0, 0);
        for (int i = Libraries.ARGUMENTS - 1; i >= 0; i--) {
            asm.ld(XReg.of(XReg.A0.number() + i), XReg.A0, (1 + i) * Long.BYTES);
        }
        asm.jr(XReg.T1);
        return asm.code().link();
    }

    private static Optional<Peer> peerOf(Contract contract, Setting setting) {
        String aes = "AES-" + setting.keyBits() + "-";
        return Optional.ofNullable(
                switch (contract) {
                    case CRC32 -> new Peer(Libraries.Use.CHECKSUM, "crc32");
                    case ADLER32 -> new Peer(Libraries.Use.CHECKSUM, "adler32");
                    case CHACHA20_XOR -> new Peer(Libraries.Use.ENCRYPT, "ChaCha20");
                    case POLY1305 -> new Peer(Libraries.Use.MAC, "Poly1305");
                    case AES_ENCRYPT_BLOCK, AES_ECB_ENCRYPT ->
                            new Peer(Libraries.Use.ENCRYPT, aes + "ECB");
                    case AES_DECRYPT_BLOCK, AES_ECB_DECRYPT ->
                            new Peer(Libraries.Use.DECRYPT, aes + "ECB");
                    case AES_CBC_ENCRYPT -> new Peer(Libraries.Use.ENCRYPT, aes + "CBC");
                    case AES_CBC_DECRYPT -> new Peer(Libraries.Use.DECRYPT, aes + "CBC");
                    case AES_CTR -> new Peer(Libraries.Use.ENCRYPT, aes + "CTR");
                    case GHASH -> new Peer(Libraries.Use.AAD, aes + "GCM");
                    case AES_GCM_ENCRYPT -> new Peer(Libraries.Use.ENCRYPT, aes + "GCM");
                    case AES_GCM_DECRYPT -> new Peer(Libraries.Use.DECRYPT, aes + "GCM");
                    case CRC32_BYTE, CRC32C, CHACHA20_KEY_STREAM, XOR_BYTES -> null;
                });
    }
}
