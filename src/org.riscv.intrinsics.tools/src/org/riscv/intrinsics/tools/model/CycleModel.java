package org.riscv.intrinsics.tools.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns traces into modelled cycles with llvm-mca. The model has no caches and no branch penalties,
 * and its cost follows LMUL, never vl.
 *
 * @param processor LLVM's name of the CPU, such as {@code spacemit-x60}
 */
public record CycleModel(String processor) {
    /** Cycles by a digest of the processor and the text. */
    private static final Map<UUID, Long> KNOWN = new ConcurrentHashMap<>();

    public long cycles(Trace trace) {
        Disassembly disassembly = new Disassembly(trace);
        long total = 0;
        for (Pieces.Piece piece : Pieces.of(trace)) {
            String text = disassembly.text(piece.vset(), piece.start(), piece.end());
            UUID key = UUID.nameUUIDFromBytes((processor + text).getBytes(UTF_8));
            Long cycles = KNOWN.get(key);
            if (cycles == null) {
                cycles = summarise(text);
                KNOWN.put(key, cycles);
            }
            total += cycles;
        }
        return total;
    }

    /** Explains a short trace whole, and of a long one some iterations from its middle. */
    public Breakdown explain(Trace trace) {
        List<Pieces.Piece> pieces = Pieces.of(trace);
        Pieces.Piece piece = pieces.get((pieces.size() - 1) / 2);
        String text = new Disassembly(trace).text(piece.vset(), piece.start(), piece.end());
        String[] views = {"-json", "-timeline", "-timeline-max-cycles=0", "-resource-pressure"};
        return Breakdown.read(piece, simulate(text, views));
    }

    private long summarise(String text) {
        Matcher total =
                Pattern.compile("Total Cycles:\\s*(\\d+)").matcher(simulate(text, "-summary-view"));
        if (!total.find()) {
            throw new ToolException("llvm-mca printed no total of cycles");
        }
        return Long.parseLong(total.group(1));
    }

    /** The P670 has no Zbc, but its model stands for CPUs that do; there a multiply stands in. */
    private String withStandIns(String text) {
        return processor.equals("sifive-p670") ? text.replaceAll("(?m)^clmul[hr]?", "mul") : text;
    }

    private String simulate(String text, String... views) {
        return Command.of(Toolchain.llvm("llvm-mca"), Disassembly.TARGET, "-mcpu=" + processor)
                .with("-iterations=1", "-call-latency=1", "-all-views=false", List.of(views))
                .input(withStandIns(text).getBytes(UTF_8))
                .timeout(Duration.ofMinutes(20))
                .capture()
                .orThrow()
                .out();
    }
}
