package org.riscv.intrinsics.algorithm.ghash;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.algorithm.ghash.Series.Window;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Scratch;
import org.riscv.intrinsics.kernel.VectorBytes;

/**
 * GHASH with vector carry-less multiplies, by a {@link Series} that is held in integer registers.
 *
 * <p>One register group has the high word of each of n lanes, and another the low word. Lane i
 * takes every n-th block from the i-th on, and multiplies by H^n. The last n blocks or more are
 * hashed one by one with H, and each of the first n of them has its lane added to it. For short
 * input the lanes simply hold the old hash and zeros.
 */
final class ZvbcGhash extends GhashLoop {
    /** Keeps the copy of a pass within the scratch memory that a kernel may have. */
    private static final int MAX_LANES = 64;

    /** A block in each element of two groups. */
    private record Halves(VReg high, VReg low) {}

    private final Lmul lmul = Lmul.of(asm.parameter("lmul", 2, 1));
    private final Lmul pairLmul = Lmul.of(2 * lmul.registers());
    private final VType wordType = VType.of(Sew.E64, lmul);
    private final int laneCount = Math.min(asm.cpu().vlmax(wordType), MAX_LANES);
    private final XReg high = asm.pool().x("high");
    private final XReg low = asm.pool().x("low");
    private final XReg taps = asm.constant("taps", Series.TAPS);
    private final XReg copy = asm.pool().x("copy");
    private final Series series = new Series(asm);
    private final VReg pair = asm.pool().v("blocks", pairLmul);
    private final Halves blocks = new Halves(pair, pair.part(lmul.registers()));
    private final Halves lanes = halves("lanes");
    private final Halves single = halves("single");
    private final VReg both = asm.pool().v("both", lmul);
    private final VReg spare = asm.pool().v("spare", lmul);

    ZvbcGhash(KernelAssembler asm) {
        super(asm);
    }

    private Halves halves(String name) {
        return new Halves(asm.pool().v(name + "High", lmul), asm.pool().v(name + "Low", lmul));
    }

    void emit() {
        XReg hash = asm.argument("hash");

        int scratch = asm.scratch(laneCount * BLOCK_BYTES);
        asm.addi(copy, XReg.SP, scratch);
        asm.setVl(laneCount, wordType.keepingTail());
        asm.ld(high, hash, HIGH);
        asm.ld(low, hash, LOW);
        clear(lanes);
        asm.vmvSx(lanes.high(), high);
        asm.vmvSx(lanes.low(), low);
        absorbInLanes();
        absorbSingly();
        toScalars(single);
        asm.sd(high, hash, HIGH);
        asm.sd(low, hash, LOW);
        Scratch.wipe(asm, scratch, laneCount * BLOCK_BYTES);
    }

    private void absorbInLanes() {
        Label done = asm.label("after_lanes");
        int stride = laneCount * BLOCK_BYTES;
        XReg least = asm.constant("least", (long) asm.parameter("leastPasses", 4, 3, 8) * stride);
        asm.bltu(length, least, done);
        expandPower();
        asm.li(least, 2L * stride);
        asm.comment(laneCount + " blocks at a time");
        Label loop = asm.here("pass");
        take(laneCount);
        add(lanes, blocks);
        multiply(lanes);
        asm.bgeu(length, least, loop);
        asm.bind(done);
    }

    /** Squares H until its exponent is the number of lanes, and leaves the series of that. */
    private void expandPower() {
        Label expand = asm.label("expand");
        XReg squarings = asm.constant("squarings", Integer.numberOfTrailingZeros(laneCount));
        series.loadSubkey(high, low);
        asm.j(expand);
        Label square = asm.here("square");
        multiply(single);
        toScalars(single);
        asm.addi(squarings, squarings, -1);
        asm.bind(expand);
        asm.vmv(single.high(), high);
        asm.vmv(single.low(), low);
        series.expand(high, low);
        asm.bnez(squarings, square);
        asm.pool().free(squarings);
    }

    private void absorbSingly() {
        series.loadSubkey(high, low);
        series.expand(high, low);
        clear(single);
        Label loop = asm.here("block");
        take(1);
        add(blocks, lanes);
        asm.vslide1down(lanes.high(), lanes.high(), XReg.ZERO);
        asm.vslide1down(lanes.low(), lanes.low(), XReg.ZERO);
        add(single, blocks);
        multiply(single);
        asm.bnez(length, loop);
    }

    /** Loads blocks into the first lanes. Data that is not aligned goes by way of a copy. */
    private void take(int count) {
        XReg source = asm.pool().x("source");
        Label aligned = asm.label("aligned");
        int bytes = count * BLOCK_BYTES;
        asm.andi(source, data, Long.BYTES - 1);
        asm.beqz(source, aligned);
        asm.setVl(bytes, VType.of(Sew.E8, pairLmul));
        asm.vle8(blocks.high(), data);
        asm.vse8(blocks.high(), copy);
        asm.sub(source, copy, data);
        asm.bind(aligned);
        asm.add(source, source, data);
        asm.setVl(count, wordType);
        asm.vlseg(2, Sew.E64, blocks.high(), source);
        asm.pool().free(source);
        if (count != laneCount) {
            asm.setVl(laneCount, wordType);
        }
        VectorBytes.reverse(asm, blocks.high(), Sew.E64, spare);
        VectorBytes.reverse(asm, blocks.low(), Sew.E64, spare);
        asm.addi(data, data, bytes);
        asm.addi(length, length, -bytes);
    }

    private void multiply(Halves hash) {
        asm.vxor(both, hash.high(), hash.low());
        middle(both, series.ofSum);
        middle(hash.high(), series.ofHigh);
        middle(hash.low(), series.ofLow);
        asm.vxor(spare, hash.low(), both);
        asm.vxor(hash.low(), hash.high(), both);
        asm.vclmul(hash.high(), hash.low(), taps);
        asm.vxor(hash.high(), hash.high(), spare);
    }

    private void middle(VReg words, Window window) {
        asm.vclmulh(spare, words, window.low());
        asm.vclmul(words, words, window.high());
        asm.vxor(words, words, spare);
    }

    private void add(Halves sum, Halves addend) {
        asm.vxor(sum.high(), sum.high(), addend.high());
        asm.vxor(sum.low(), sum.low(), addend.low());
    }

    private void clear(Halves halves) {
        asm.vmv(halves.high(), 0);
        asm.vmv(halves.low(), 0);
    }

    private void toScalars(Halves halves) {
        asm.vmvXs(high, halves.high());
        asm.vmvXs(low, halves.low());
    }
}
