package org.riscv.intrinsics.tools.model;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Where the cycles of a stretch of a trace go.
 *
 * @param start where the stretch begins in the trace
 * @param cycles for each instruction, how long after the one before it retired
 * @param busy for each of the CPU's units, the cycles that it was in use
 */
public record Breakdown(int start, int[] cycles, Map<String, Double> busy) {
    private static final Pattern RAW_BYTE = Pattern.compile("[\\x00-\\x1f]");

    public int totalCycles() {
        return Arrays.stream(cycles).sum();
    }

    /** Reads llvm-mca's JSON for a piece, with its timeline and resource pressure. */
    static Breakdown read(Pieces.Piece piece, String output) {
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
        return new Breakdown(piece.start(), cycles, busy(region, units, timeline.size()));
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
