package org.riscv.intrinsics.algorithm.chacha20;

import java.util.ArrayList;
import java.util.List;

/**
 * The shape of ChaCha20's block function, apart from the registers that it runs in.
 *
 * <pre>
 * x = state
 * 10 times:
 *     quarterRound on each column of x, then on each diagonal
 * block = x + state
 *
 * quarterRound(a, b, c, d):
 *     a += b; d = (d ^ a) rotated left by 16
 *     c += d; b = (b ^ c) rotated left by 12
 *     a += b; d = (d ^ a) rotated left by 8
 *     c += d; b = (b ^ c) rotated left by 7
 * </pre>
 */
final class ChaChaRounds {
    static final int SIDE = 4;
    static final int WORDS = SIDE * SIDE;
    static final int BLOCK_BYTES = WORDS * Integer.BYTES;
    static final int DOUBLE_ROUNDS = 10;
    static final List<Integer> ROTATIONS = List.of(16, 12, 8, 7);

    /** The parts of one line of a quarter round. */
    enum RoundStage {
        ADD,
        XOR,
        ROTATE,
        /** The second half of a rotation that takes two steps. */
        MERGE
    }

    /**
     * One stage of {@code x[sum] += x[addend]; x[mixed] = rotateLeft(x[mixed] ^ x[sum], bits)}.
     *
     * @param quarter which of the four independent quarter rounds it belongs to
     */
    record RoundStep(RoundStage stage, int quarter, int sum, int addend, int mixed, int bits) {}

    private ChaChaRounds() {}

    /**
     * A double round in which two quarter rounds run two steps behind the others. Many cores rotate
     * in only one of their pipes, and this pairs each rotation with an add or an XOR.
     */
    static List<RoundStep> staggeredDoubleRound() {
        return doubleRound(List.of(RoundStage.ADD, RoundStage.XOR, RoundStage.ROTATE), 2);
    }

    /** A double round with split rotations, and the most distance between dependent steps. */
    static List<RoundStep> lockstepDoubleRound() {
        return doubleRound(List.of(RoundStage.values()), 0);
    }

    private static List<RoundStep> doubleRound(List<RoundStage> stages, int lag) {
        List<List<RoundStep>> quarters = new ArrayList<>();
        for (int quarter = 0; quarter < SIDE; quarter++) {
            quarters.add(columnThenDiagonal(stages, quarter));
        }
        int length = quarters.get(0).size();
        List<RoundStep> steps = new ArrayList<>();
        for (int time = 0; time < length + lag; time++) {
            // A rotation leads its pair, so that one of three instructions leaves no slot empty.
            boolean oddFirst =
                    stages.get(Math.floorMod(time - lag, stages.size())) == RoundStage.ROTATE;
            for (int place = 0; place < SIDE; place++) {
                int quarter = oddFirst && lag > 0 ? place ^ 1 : place;
                int index = time - (quarter % 2) * lag;
                if (index >= 0 && index < length) {
                    steps.add(quarters.get(quarter).get(index));
                }
            }
        }
        return steps;
    }

    /**
     * The column and the diagonal that share a word b. That word is the last that a quarter round
     * writes and the first that the next one reads, so quarters may be up to a line apart.
     */
    private static List<RoundStep> columnThenDiagonal(List<RoundStage> stages, int quarter) {
        List<RoundStep> steps = new ArrayList<>();
        for (int slope = 0; slope < 2; slope++) {
            int a = word(0, quarter - slope);
            int b = word(1, quarter);
            int c = word(2, quarter + slope);
            int d = word(3, quarter + 2 * slope);
            for (int line = 0; line < ROTATIONS.size(); line++) {
                int bits = ROTATIONS.get(line);
                for (RoundStage stage : stages) {
                    steps.add(
                            line % 2 == 0
                                    ? new RoundStep(stage, quarter, a, b, d, bits)
                                    : new RoundStep(stage, quarter, c, d, b, bits));
                }
            }
        }
        return steps;
    }

    private static int word(int row, int column) {
        return row * SIDE + Math.floorMod(column, SIDE);
    }
}
