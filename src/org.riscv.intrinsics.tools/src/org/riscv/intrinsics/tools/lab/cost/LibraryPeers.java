package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.tools.compare.Plan;
import org.riscv.intrinsics.tools.lab.foreign.ForeignCode;
import org.riscv.intrinsics.tools.lab.foreign.Tracing;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Debian;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The cost of some work in Debian's native libraries. */
public final class LibraryPeers {
    /** A peer at one size. */
    public record Request(Peer peer, int size) {}

    private LibraryPeers() {}

    /** Those that do the contracts' work. */
    public static List<Request> of(Set<Contract> contracts, List<Integer> sizes, Setting setting) {
        Set<Request> requests = new LinkedHashSet<>();
        for (Contract contract : contracts) {
            Reference reference = Reference.of(contract);
            List<Peer> peers = new ArrayList<>(reference.peers(setting.keyBits()));
            reference
                    .operation(setting.keyBits())
                    .ifPresent(name -> peers.addAll(Plan.operationsNamed(name).getFirst().peers()));
            for (Peer peer : peers) {
                Sample.sizesFor(contract, sizes)
                        .forEach(size -> requests.add(new Request(peer, size)));
            }
        }
        return List.copyOf(requests);
    }

    /** Traces one call for each request, all in one riscv64 JVM. */
    public static List<CostRow> cost(
            List<Request> requests, Profile profile, Debian debian, int offset) throws IOException {
        if (requests.isEmpty()) {
            return List.of();
        }
        List<String> libraries =
                requests.stream().map(request -> request.peer().library()).distinct().toList();
        List<Tracing.Job> jobs =
                requests.stream()
                        .map(request -> new Tracing.Job(request.peer().calls(), request.size()))
                        .toList();
        try (ForeignCode code = ForeignCode.of(libraries, profile, debian)) {
            Iterator<Tracing.Result> results =
                    new Tracing(code).atOffset(offset).run(jobs).iterator();
            List<CostRow> rows = new ArrayList<>();
            for (Request request : requests) {
                rows.add(
                        CostRow.of(
                                request.peer().name(),
                                profile,
                                request.size(),
                                results.next().trace(),
                                1));
            }
            return List.copyOf(rows);
        }
    }
}
