package org.riscv.intrinsics.tools.model.llvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

import org.riscv.intrinsics.tools.model.Breakdown;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.model.Trace;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * LLVM's model of a CPU, as a cross-check. It has no limit on fetch and no penalty for branches.
 *
 * @param processor LLVM's name of the CPU, such as {@code spacemit-x60}
 */
public record LlvmMca(String processor) implements CycleModel {
    private static final Pattern RAW_BYTE = Pattern.compile("[\\x00-\\x1f]");

    /** Cycles by a digest of the processor and the text. */
    private static final Map<UUID, Long> KNOWN = new ConcurrentHashMap<>();

    @Override
    public String name() {
        return processor;
    }

    @Override
    public String trust() {
        return "";
    }

    @Override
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
    @Override
    public Breakdown explain(Trace trace) {
        List<Pieces.Piece> pieces = Pieces.of(trace);
        Pieces.Piece piece = pieces.get((pieces.size() - 1) / 2);
        String text = new Disassembly(trace).text(piece.vset(), piece.start(), piece.end());
        String[] views = {"-json", "-timeline", "-timeline-max-cycles=0", "-resource-pressure"};
        return read(piece, simulate(text, views));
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

    /** Reads llvm-mca's JSON for a piece, with its timeline and resource pressure. */
    private static Breakdown read(Pieces.Piece piece, String output) {
        JsonObject report = JsonParser.parseString(output).getAsJsonObject();
        JsonObject region = report.getAsJsonArray("CodeRegions").get(0).getAsJsonObject();
        JsonArray timeline = region.getAsJsonObject("TimelineView").getAsJsonArray("TimelineInfo");
        int[] cycles = new int[piece.end() - piece.start()];
        int now = 0;
        for (int i = 0; i < cycles.length; i++) {
            JsonObject times = timeline.get(timeline.size() - cycles.length + i).getAsJsonObject();
            int retired = times.get("CycleRetired").getAsInt();
            int done = Math.max(retired, times.get("CycleExecuted").getAsInt());
            cycles[i] = Math.max(0, done - now);
            now += cycles[i];
        }
        JsonArray units = report.getAsJsonObject("TargetInfo").getAsJsonArray("Resources");
        return new Breakdown(
                piece.start(), cycles, busy(region, units, timeline.size()), new int[0]);
    }

    /**
     * The totals stand where the instruction after the last would. A unit's copies are numbered by
     * raw bytes.
     */
    private static Map<String, Double> busy(JsonObject region, JsonArray units, int instructions) {
        Map<String, Double> busy = new LinkedHashMap<>();
        JsonObject view = region.getAsJsonObject("ResourcePressureView");
        for (JsonElement element : view.getAsJsonArray("ResourcePressureInfo")) {
            JsonObject use = element.getAsJsonObject();
            if (use.get("InstructionIndex").getAsInt() == instructions) {
                String name = units.get(use.get("ResourceIndex").getAsInt()).getAsString();
                String readable =
                        RAW_BYTE.matcher(name).replaceAll(raw -> "" + (int) raw.group().charAt(0));
                busy.put(readable, use.get("ResourceUsage").getAsDouble());
            }
        }
        return busy;
    }
}
