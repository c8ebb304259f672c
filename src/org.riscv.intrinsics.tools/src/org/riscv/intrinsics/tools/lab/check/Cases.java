package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.call.Placement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Draws the cases for one build. The same seed gives the same cases. */
final class Cases {
    /** The greatest threshold that is looked for; cases reach three times as far. */
    private static final int TRACED_LENGTH = 70_000;

    private static final int LONG_ROUNDS = 8;
    private static final int OTHER_VLEN_ODDS = 4;
    private static final int STUB_LENGTH = 1500;
    private static final int STUB_CASES = 24;
    private static final int DENSE_SIZES = 40;
    private static final int MAX_THRESHOLDS = 12;
    private static final int[] LEADS = {
        0, 0, 0, 0, 1, 2, 3, 4, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255,
        256, 511, 1024
    };

    private final Contract contract;
    private final boolean overlaps;
    private final int unit;
    private final int routines;
    private final SplittableRandom random;
    private final Map<Stage, List<Case>> cases = new EnumMap<>(Stage.class);

    /** With more than one routine, the others are partners that share the first one's state. */
    Cases(KernelCode kernel, int routines, Effort effort) {
        this.contract = kernel.kernel().contract();
        this.overlaps = contract.overlap() != Argument.Overlap.NONE;
        this.unit = contract.unit();
        this.routines = routines;
        this.random = new SplittableRandom(effort.seed());
        for (int round = 0; round < (effort.isLong() ? LONG_ROUNDS : 1); round++) {
            if (contract.hasLength()) {
                tails(round);
                strides(Thresholds.of(kernel.code(), effort.isLong() ? 1 << 20 : TRACED_LENGTH));
                sequences();
            } else if (contract.isSized()) {
                sizes();
            }
            offsets();
            overlaps();
            extremes();
        }
        if (contract.hasLength()) {
            longInput(effort.isLong());
        }
    }

    /** The cases of a stage, shortest first. */
    List<Case> of(Stage stage) {
        return cases.getOrDefault(stage, List.of()).stream()
                .sorted(Comparator.comparingInt(Case::totalLength))
                .toList();
    }

    /** The cases that could be traced and were not. */
    List<Case> leftToTrace() {
        Set<Case> traced = new HashSet<>(of(Stage.TRACED));
        return of(Stage.PLAIN).stream()
                .filter(each -> isTraceable(each) && !traced.contains(each))
                .toList();
    }

    /**
     * The cases to run on several secrets: a fixed few, and those that reach each piece of code.
     */
    List<Case> ofSecrets(List<Case> pioneers) {
        pioneers.forEach(pioneer -> add(Stage.SECRETS, pioneer));
        return of(Stage.SECRETS);
    }

    /** The cases for a core of another VLEN: a spread of the traced ones, with the longest. */
    List<Case> ofOtherVlen() {
        List<Case> traced = of(Stage.TRACED);
        return IntStream.range(0, traced.size())
                .filter(i -> (traced.size() - 1 - i) % OTHER_VLEN_ODDS == 0)
                .mapToObj(traced::get)
                .toList();
    }

    /** The cases for a stub, whose adapter has few paths: a spread of the short ones. */
    List<Case> ofStub(Length rule) {
        List<Case> plain =
                of(Stage.PLAIN).stream().filter(each -> each.totalLength() <= STUB_LENGTH).toList();
        int stride = Math.ceilDiv(plain.size(), STUB_CASES);
        List<Case> spread = new ArrayList<>();
        for (int i = 0; i < plain.size(); i += stride) {
            Case each = plain.get(i);
            spread.add(
                    rule.isConstant() && !contract.isSized()
                            ? each.with(List.of(new Case.Step(0, rule.bias())))
                            : each);
        }
        return spread;
    }

    private static boolean isTraceable(Case candidate) {
        return candidate.totalLength() <= 3 * TRACED_LENGTH;
    }

    /**
     * Every short length, against the guard page on each side; then ever fewer of the longer ones.
     */
    private void tails(int round) {
        int dense = unit == 1 ? 160 : unit <= 16 ? 40 : 20;
        for (int length = 0; length <= dense * unit; length += unit) {
            add(Case.single(length, flush(length, false), content()), 4);
            add(Case.single(length, flush(length, true), content()), 4);
        }
        int step = unit == 1 ? 13 : unit;
        for (int length = (dense + 1) * unit + round % (step / unit);
                length <= Math.max(1300, 66 * unit);
                length += step) {
            add(anywhere(length), 8);
        }
        for (int length : new int[] {1, 3 * unit, 200, 1100, 2500}) {
            add(Stage.SECRETS, anywhere(rounded(length + random.nextInt(length))));
        }
    }

    /** Of a contract that is sized: every small size, a spread of larger ones, and the greatest. */
    private void sizes() {
        for (int length = 0; length <= DENSE_SIZES * unit; length += unit) {
            add(Case.single(length, flush(length, false), content()), 4);
            add(Case.single(length, flush(length, true), content()), 4);
        }
        for (int i = 0; i < DENSE_SIZES / 2; i++) {
            add(anywhere(lengthUpTo(4096)), 8);
        }
        int greatest = Reference.of(contract).greatestSize();
        add(Stage.PLAIN, anywhere(greatest));
        add(Stage.PLAIN, Case.single(greatest - unit, placement(), content(Fill.ONES)));
        add(Stage.SECRETS, anywhere(lengthUpTo(500)));
    }

    /** Around powers of two and the kernel's own constants, with room for an unaligned head. */
    private void strides(List<Integer> thresholds) {
        List<Integer> edges = new ArrayList<>(thresholds);
        while (edges.size() > MAX_THRESHOLDS) {
            edges.remove(/* index */ random.nextInt(edges.size() - 1));
        }
        edges.addAll(List.of(256, 512, 1024, 2048, 4096));
        for (int edge : new TreeSet<>(edges)) {
            int length = Math.max(unit, rounded(edge));
            add(anywhere(length - unit), 8);
            add(Case.single(length, flush(length, random.nextBoolean()), content()), 8);
            add(anywhere(length + unit), 8);
            add(anywhere(rounded(length + random.nextInt(2 * Placement.ALIGNMENT))), 8);
            add(anywhere(rounded(length + random.nextInt(length, 2 * length))), 2);
            awkward(rounded(length + random.nextInt(length)));
        }
        int beyond = Math.min(Collections.max(edges), TRACED_LENGTH / 4) + 300;
        add(Stage.SECRETS, anywhere(rounded(beyond)));
    }

    /** Overlap or extreme values, at a length that the short cases of those may not reach. */
    private void awkward(int length) {
        if (overlaps) {
            for (int lead : new int[] {0, LEADS[random.nextInt(LEADS.length)]}) {
                add(Case.single(length, placement().withLead(lead), content()), 16);
            }
        } else {
            for (Fill fill : List.of(Fill.ONES, Fill.SPECIAL)) {
                add(Case.single(length, placement(), content(fill)), 16);
            }
        }
    }

    private void offsets() {
        if (contract.arguments().stream()
                .noneMatch(one -> one.isBuffer() && one.alignment() == 1)) {
            // Only a skew can move its buffers.
            for (int i = 0; i < Placement.ALIGNMENT; i++) {
                add(anywhere(lengthUpTo(i % 2 == 0 ? 200 : 3000)), 2);
            }
            return;
        }
        boolean both =
                contract.find(Argument.Role.OUTPUT).filter(one -> one.alignment() == 1).isPresent();
        for (int in = 0; in < Placement.ALIGNMENT; in++) {
            for (int out = 0; out < (both ? Placement.ALIGNMENT : 4); out++) {
                Case small =
                        Case.single(lengthUpTo(200), placement().withOffsets(in, out), content());
                add(small, in == out ? 1 : 4);
            }
            int length = lengthUpTo(3000);
            Placement placement = placement().withOffsets(in, random.nextBoolean() ? in : offset());
            add(Case.single(length, placement, content()), 1);
        }
    }

    private void overlaps() {
        if (!overlaps) {
            return;
        }
        if (contract.overlap() == Argument.Overlap.ON_DATA
                || contract.overlap() == Argument.Overlap.ONE_AHEAD) {
            int element = contract.find(Argument.Role.DATA).orElseThrow().width().bytes();
            int lead = contract.overlap() == Argument.Overlap.ON_DATA ? 0 : -element;
            for (int i = 0; i < LEADS.length; i++) {
                add(
                        Case.single(
                                lengthUpTo(i % 2 == 0 ? 100 : 3000),
                                placement().withLead(lead),
                                content()),
                        4);
            }
            return;
        }
        for (int lead : LEADS) {
            add(Case.single(lengthUpTo(2 * lead + 100), placement().withLead(lead), content()), 4);
            add(Case.single(lengthUpTo(2 * lead + 1500), placement().withLead(lead), content()), 8);
        }
        add(Case.single(lengthUpTo(10_000), placement().withLead(0), content()), 8);
        for (int lead = -unit; lead <= unit && contract.overlap() == Argument.Overlap.ANY; lead++) {
            add(Case.single(unit, placement().withLead(lead), content()), 1);
        }
    }

    /** Calls in a row, for what a kernel keeps between them. */
    private void sequences() {
        boolean hasState = contract.find(Argument.Role.STATE).isPresent();
        for (int i = 0; hasState && i < 32; i++) {
            List<Case.Step> steps = new ArrayList<>();
            for (int count = random.nextInt(2, 5); count > 0; count--) {
                int longest = new int[] {32, 200, 1200, i % 4 == 0 ? 5000 : 600}[random.nextInt(4)];
                steps.add(new Case.Step(random.nextInt(routines), lengthUpTo(longest)));
            }
            Case sequence = new Case(steps, placement(), content());
            add(sequence, 8);
            if (i == 1 || i == 2) {
                add(Stage.SECRETS, sequence);
            }
        }
    }

    /** Values at their limits, where carries and late reductions go wrong. */
    private void extremes() {
        for (Fill fill : List.of(Fill.ZEROS, Fill.ONES, Fill.SPECIAL)) {
            for (int i = 0; i < (fill == Fill.SPECIAL ? 48 : 12); i++) {
                int length = i % 2 == 0 ? unit : lengthUpTo(i % 8 == 1 ? 3000 : 300);
                add(Case.single(length, placement(), content(fill)), 16);
            }
        }
        add(Stage.SECRETS, anywhere(lengthUpTo(100)));
    }

    private void longInput(boolean isLong) {
        int bulk = Reference.of(contract).longInput(Fill.RANDOM);
        add(anywhere(rounded(bulk + random.nextInt(1000))), 1);
        int ones = Reference.of(contract).longInput(Fill.ONES);
        int length = rounded(ones + random.nextInt(1000));
        add(Stage.PLAIN, Case.single(length, placement(), content(Fill.ONES)));
        if (isLong) {
            add(Stage.PLAIN, anywhere(rounded((1 << 20) + random.nextInt(1000))));
            add(Stage.PLAIN, Case.single(rounded(10 * ones + 1), placement(), content(Fill.ONES)));
        }
    }

    /** Adds a case, and traces it too with a chance of one in {@code odds}. */
    private void add(Case added, int odds) {
        add(Stage.PLAIN, added);
        if (random.nextInt(odds) == 0 && isTraceable(added)) {
            add(Stage.TRACED, added);
        }
    }

    private void add(Stage stage, Case added) {
        cases.computeIfAbsent(stage, unused -> new ArrayList<>()).add(added);
    }

    private Case anywhere(int length) {
        return Case.single(length, placement(), content());
    }

    private int rounded(int length) {
        return length / unit * unit;
    }

    private int lengthUpTo(int longest) {
        if (contract.isSized()) {
            // Such work may grow with the square of its size.
            return rounded(
                    random.nextInt(
                            Math.min(longest, Reference.of(contract).greatestSize() / 8) + unit));
        }
        return contract.hasLength() ? rounded(random.nextInt(longest + unit)) : unit;
    }

    private static Placement flush(int length, boolean atEnd) {
        return Placement.at(atEnd ? Math.floorMod(-length, Placement.ALIGNMENT) : 0)
                .withAtEnd(atEnd);
    }

    private Placement placement() {
        int in = offset();
        int out = random.nextBoolean() ? in : offset();
        return new Placement(in, out, Placement.APART, random.nextBoolean(), random.nextBoolean());
    }

    /** Aligned often, since that is the path that most calls take. */
    private int offset() {
        return random.nextInt(3) == 0 ? 0 : random.nextInt(Placement.ALIGNMENT);
    }

    private Content content() {
        return content(Fill.RANDOM);
    }

    private Content content(Fill fill) {
        return new Content(
                128 + 64 * random.nextInt(3), fill, random.nextLong(), random.nextLong(), false);
    }
}
