package org.riscv.intrinsics.tools.report.stats;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

public class RatioTest {
    private static final double CLOSE = 1e-3;

    @Test
    public void theErrorIsStudentsAtJmhsConfidence() {
        // The variance is 2.5, and tables give t = 8.610 for 4 degrees of freedom.
        assertEquals(8.610 * Math.sqrt(2.5 / 5), Summary.of(1, 2, 3, 4, 5).error(), CLOSE);
    }

    @Test
    public void anExactDenominatorLeavesTheNumeratorsInterval() {
        Ratio ratio = Ratio.of(new Summary(200, 20, 10), new Summary(100, 0, 10), 99.9);
        assertEquals(1.8, ratio.low(), CLOSE);
        assertEquals(2.2, ratio.high(), CLOSE);
        assertEquals(SpeedVerdict.FASTER, ratio.verdict());
        assertEquals(SpeedVerdict.SLOWER, ratio.inverse().verdict());
    }

    @Test
    public void intervalsHoldTheTruthAsOftenAsTheyClaim() {
        Random random = new Random(1);
        int trials = 2000;
        int covered = 0;
        for (int i = 0; i < trials; i++) {
            Ratio ratio = Ratio.of(noisy(random, 150, 30, 5), noisy(random, 100, 5, 8), 90);
            covered += ratio.low() <= 1.5 && 1.5 <= ratio.high() ? 1 : 0;
        }
        assertEquals(0.90, (double) covered / trials, 0.02);
    }

    /**
     * Six rounds in a study's order, with 2% of noise, a true ratio of 1.05, and a slowing board.
     */
    @Test
    public void pairedIntervalsHoldTheTruthAsOftenAsTheyClaimWithAndWithoutDrift() {
        for (double driftPerRound : List.of(0.0, 0.01, 0.04)) {
            Random random = new Random(4);
            int trials = 2000;
            int covered = 0;
            int foundPaired = 0;
            int foundUnpaired = 0;
            for (int trial = 0; trial < trials; trial++) {
                double[][] sides = new double[2][6];
                for (int run = 0; run < 12; run++) {
                    int round = run / 2;
                    int side = (run + round) % 2;

                    sides[side][round] =
                            (side == 0 ? 105 : 100)
                                    * Math.exp(-driftPerRound * run / 2)
                                    * random.nextGaussian(1, 0.02);
                }
                Ratio ratio = Ratio.ofPairs(sides[0], sides[1], 90);
                covered += ratio.low() <= 1.05 && 1.05 <= ratio.high() ? 1 : 0;
                foundPaired += ratio.low() > 1 ? 1 : 0;
                foundUnpaired +=
                        Ratio.of(Summary.of(sides[0]), Summary.of(sides[1]), 90).low() > 1 ? 1 : 0;
            }
            // Drift within a round can only widen an interval.
            double coverage = (double) covered / trials;
            assertTrue(
                    "covers " + coverage,
                    coverage > 0.88 && (driftPerRound > 0.01 || coverage < 0.92));
            assertTrue(foundPaired + " found", foundPaired > 0.9 * trials);
            assertTrue(
                    foundUnpaired + " found unpaired",
                    driftPerRound < 0.04 || foundUnpaired < 0.1 * trials);
        }
    }

    @Test
    public void equalConfigurationsAlmostNeverGetAVerdict() {
        Random random = new Random(2);
        long alarms =
                Stream.generate(
                                () ->
                                        Ratio.of(
                                                noisy(random, 100, 5, 5),
                                                noisy(random, 100, 5, 5),
                                                99.9))
                        .limit(2000)
                        .filter(ratio -> ratio.verdict() != SpeedVerdict.WITHIN_NOISE)
                        .count();
        assertTrue(alarms + " false alarms", alarms <= 6);
    }

    @Test
    public void swappingTheSidesInvertsTheInterval() {
        Random random = new Random(3);
        for (int i = 0; i < 100; i++) {
            Summary one = noisy(random, 100, 1 + random.nextInt(10), 4);
            Summary other = noisy(random, 300, 1 + random.nextInt(10), 7);
            Ratio forward = Ratio.of(one, other, 95);
            Ratio backward = Ratio.of(other, one, 95).inverse();
            assertEquals(forward.low(), backward.low(), 1e-6);
            assertEquals(forward.high(), backward.high(), 1e-6);
        }
    }

    @Test
    public void aDenominatorThatMayBeZeroLeavesNoUpperBound() {
        Ratio ratio = Ratio.of(new Summary(160, 26, 40), new Summary(367, 1556, 40), 99.9);
        assertEquals(Double.POSITIVE_INFINITY, ratio.high(), 0);
        assertEquals(SpeedVerdict.WITHIN_NOISE, ratio.verdict());
    }

    @Test
    public void oneRunGivesARatioButNoVerdict() {
        Ratio ratio = Ratio.of(Summary.of(4946), Summary.of(4665, 4670), 99.9);
        assertEquals(1.06, ratio.value(), CLOSE);
        assertEquals(SpeedVerdict.TOO_FEW_RUNS, ratio.verdict());
    }

    @Test
    public void scoresWithNoSpreadOrOfZeroAreJudgedToo() {
        assertEquals(
                SpeedVerdict.NO_SPREAD,
                Ratio.of(Summary.of(0.1, 0.1), Summary.of(0.1, 0.1), 95).verdict());
        assertEquals(
                SpeedVerdict.NO_SCORE, Ratio.of(Summary.of(0, 0), Summary.of(0, 0), 95).verdict());
        assertEquals(
                SpeedVerdict.SLOWER,
                Ratio.of(Summary.of(0, 0, 0), Summary.of(99, 100, 101), 95).verdict());
    }

    private static Summary noisy(Random random, double mean, double deviation, int count) {
        return Summary.of(
                DoubleStream.generate(() -> random.nextGaussian(mean, deviation))
                        .limit(count)
                        .toArray());
    }
}
