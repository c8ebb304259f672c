package org.riscv.intrinsics.tools.compare;

import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which of a JVM's compiled methods lies at an address, by the JVM's own listings. */
final class CodeMap {
    private static final Pattern METHOD =
            Pattern.compile("(?m)^\\d+ (-?\\d+) \\d+ (.+) \\[0x\\w+, 0x(\\w+) - 0x(\\w+)]$");
    private static final Pattern BLOB =
            Pattern.compile("(?m)^0x(\\w+) 0x(\\w+) (?:Interpreter|(rvi \\S+))$");

    private final NavigableMap<Long, Region> regions = new TreeMap<>();

    /** Stubs, and the kernels inside methods. */
    private final NavigableMap<Long, Region> blobs = new TreeMap<>();

    /**
     * Compiled code, one of our stubs or kernels, or the interpreter.
     *
     * @param name class, method and descriptor, as in {@code java.lang.Math.abs(I)I}
     * @param tier HotSpot's: 0 for a JNI wrapper, 1 to 3 for C1, 4 for C2 or Graal
     */
    record Region(String name, int tier, long start, long end) {
        static final int TOP_TIER = 4;
        static final int INTERPRETED = -1;
        static final int STUB = -2;

        boolean isMeasuredCall() {
            return name.matches("org\\.riscv\\.intrinsics\\.(.+\\.)?lab\\..*")
                    && name.endsWith(".measured(I)V");
        }

        /** Tier 1 is final for what a JVMCI compiler declines; tiers 2 and 3 still profile. */
        boolean isWarmingUp() {
            return tier == INTERPRETED || tier == 2 || tier == 3;
        }
    }

    CodeMap(String perfmap, String codelist) {
        for (Matcher line = BLOB.matcher(perfmap); line.find(); ) {
            long start = address(line.group(1));
            String name = Objects.requireNonNullElse(line.group(3), "the interpreter");
            int tier = line.group(3) == null ? Region.INTERPRETED : Region.STUB;
            blobs.put(start, new Region(name, tier, start, start + address(line.group(2))));
        }
        for (Matcher line = METHOD.matcher(codelist); line.find(); ) {
            long start = address(line.group(3));
            int tier = Integer.parseInt(line.group(1));
            regions.put(start, new Region(line.group(2), tier, start, address(line.group(4))));
        }
    }

    /** Nothing for the JVM's own stubs and for native code. */
    Optional<Region> at(long pc) {
        return in(blobs, pc).or(() -> in(regions, pc));
    }

    private static Optional<Region> in(NavigableMap<Long, Region> some, long pc) {
        return Optional.ofNullable(some.floorEntry(pc))
                .map(Map.Entry::getValue)
                .filter(region -> pc < region.end());
    }

    Collection<Region> regions() {
        return Stream.concat(blobs.values().stream(), regions.values().stream()).toList();
    }

    private static long address(String hex) {
        return Long.parseUnsignedLong(hex, 16);
    }
}
