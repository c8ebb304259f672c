package org.riscv.intrinsics.tools.model.llvm;

import org.riscv.intrinsics.tools.model.Trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Cuts a trace for llvm-mca, whose time is quadratic in the {@code vset*} that it sees. A cut falls
 * before the rarest instruction nearby, so the pieces of a long loop are whole iterations, and
 * equal.
 */
final class Pieces {
    /**
     * The instructions from {@code start} up to {@code end}.
     *
     * @param vset the last {@code vset*} before them, or -1
     */
    record Piece(int vset, int start, int end) {}

    static final int LEAST = 20_000;

    private Pieces() {}

    static List<Piece> of(Trace trace) {
        Map<Long, Integer> counts = new HashMap<>();
        for (int at = 0; at < trace.size(); at++) {
            counts.merge(trace.pc(at), 1, Integer::sum);
        }
        Comparator<Integer> rarity =
                Comparator.comparing((Integer at) -> counts.get(trace.pc(at)))
                        .thenComparingLong(trace::pc)
                        .thenComparing(at -> at);
        List<Piece> pieces = new ArrayList<>();
        int vset = -1;
        int start = 0;
        while (start < trace.size()) {
            int end = trace.size();
            if (end - start > 2 * LEAST) {
                IntStream nearby = IntStream.range(start + LEAST, start + 2 * LEAST);
                end = nearby.boxed().min(rarity).orElseThrow();
            }
            pieces.add(new Piece(vset, start, end));
            vset = IntStream.range(start, end).filter(trace::isVset).max().orElse(vset);
            start = end;
        }
        return pieces;
    }
}
