package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Workloads;
import org.riscv.intrinsics.tools.compare.Operations;
import org.riscv.intrinsics.tools.guest.Libraries;
import org.riscv.intrinsics.tools.guest.Results;
import org.riscv.intrinsics.tools.guest.Tracer;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.setup.TempFolder;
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
    private record Request(Peer peer, int size) {
        String name() {
            String manner =
                    switch (peer.use()) {
                        case DECRYPT -> " decrypt";
                        case AAD -> " AAD";
                        default -> "";
                    };
            String library = peer.use() == Peer.Use.CHECKSUM ? "zlib " : "OpenSSL ";
            return library + peer.algorithm() + manner;
        }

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
            Optional<Peer> peer = Reference.of(contract).peer(setting.keyBits());
            for (int size : Sample.sizesFor(contract, sizes)) {
                peer.ifPresent(one -> requests.add(new Request(one, size)));
            }
        }
        if (requests.isEmpty()) {
            return List.of();
        }
        try (TempFolder scratch = TempFolder.create("peers")) {
            Path folder = scratch.folder();
            Binary forwarder = forwarder();
            Files.write(folder.resolve(Libraries.FORWARDER), forwarder.bytes());
            Files.write(new Results(folder).stepper(), Stepper.machineCode());
            RiscvJvm.on(profile, Mode.C2)
                    .command()
                    .with("--enable-native-access=ALL-UNNAMED", "-XX:TieredStopAtLevel=1")
                    .with("-D" + Workloads.OFFSET_PROPERTY + "=" + setting.offset())
                    .with("-cp", Operations.classPath(), Libraries.class.getName())
                    .with(requests.stream().map(Request::argument).toList())
                    .in(folder)
                    .timeout(Duration.ofMinutes(30))
                    .capture()
                    .orThrow();
            List<CostRow> rows = new ArrayList<>();
            int skipped = forwarder.instructions().size() * Tracer.RECORD_BYTES;
            for (Request request : requests) {
                byte[] records = Files.readAllBytes(folder.resolve(request.argument()));
                Trace trace = new Trace(ByteBuffer.wrap(records).position(skipped));
                rows.add(CostRow.of(request.name(), profile, request.size(), trace, 1));
            }
            return List.copyOf(rows);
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
}
