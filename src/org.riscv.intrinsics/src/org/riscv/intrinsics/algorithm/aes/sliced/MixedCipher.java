package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Region;

import java.util.ArrayList;
import java.util.List;

/**
 * A batch of {@link VectorCipher} and, in the issue slots that it leaves, two batches of {@link
 * ScalarCipher}, one after the other. Each turn of the loop has one vector round and two scalar
 * ones, and the number of rounds is even, so the scalar batches end with a turn.
 *
 * <p>The scalar S-box needs every integer register. Those of the vector side wait in scratch
 * memory, and return between S-boxes to slots that the scalar side is not using.
 */
final class MixedCipher extends SlicedEmitter {
    private static final int PARKED = 4;
    private static final int SCALAR_BYTES = 2 * ScalarCipher.BATCH;

    final VectorCipher vector;
    private final ScalarCipher scalar;
    private final XReg rounds;
    private final XReg[] parked;
    private final int parking = asm.scratch(PARKED * Long.BYTES);
    private final int vectorBytes = PLANES * asm.cpu().vlenb();

    /** The vector keys come last in scratch memory, so that an offset reaches all the rest. */
    MixedCipher(Message message, ScalarKeys scalarKeys, List<XReg> live) {
        super(message.asm);
        rounds = scalarKeys.rounds;
        live.add(rounds);
        scalar = new ScalarCipher(scalarKeys, live);
        vector = new VectorCipher(new VectorKeys(message, rounds));
        parked = new XReg[] {vector.keys.base, vector.keys.current, vector.table, vector.remaining};
        asm.pool().free(scalar.words);
    }

    static int batchBytes(Cpu cpu) {
        return PLANES * cpu.vlenb() + SCALAR_BYTES;
    }

    /** Takes a batch from one offset in scratch memory to another, which may be the same. */
    void run(int input, int output) {
        try (var scope = asm.pool().scope()) {
            for (XReg word : scalar.words) {
                asm.pool().take(word, word.name());
            }
            List<XReg> lent = new ArrayList<>(List.of(parked));
            lent.add(vector.scalar);
            scalar.takeRegisters(lent);
            asm.vsetvli(vector.scalar, ZERO, VectorCipher.PLANE_TYPE);
            try (var region = together()) {
                asm.addi(vector.scalar, SP, input);
                asm.vl8r(vector.input, vector.scalar);
                vector.begin();
                vector.beforeSBox();
                storeWords(parked, SP, parking);
                beginScalarBatch(input + vectorBytes);
                scalar.beforeSBox();
            }
            turns(input + vectorBytes, output + vectorBytes);
            try (var region = together()) {
                loadWords(parked, SP, parking);
                vector.afterSBox();
                vector.end();
                endScalarBatch(output + vectorBytes + ScalarCipher.BATCH);
            }
            asm.addi(vector.scalar, SP, output);
            asm.vs8r(vector.state, vector.scalar);
            scalar.returnRegisters();
        }
    }

    /** Goes as far as the last S-box of both sides. */
    private void turns(int scalarInput, int scalarOutput) {
        int gates = vector.gates();
        int first = asm.parameter("firstGates", skewed(36, 44), 28, 32, 36, 40, 44);
        int second = first + asm.parameter("secondGates", skewed(34, 40), 30, 34, 40, 44);
        Label third = asm.label("second_scalar_round");
        Label batchEnd = asm.label("scalar_batch_end");
        Label end = asm.label("last_round");
        Label turn = asm.here("turn");
        try (var region = together()) {
            vector.sBox(0, first);
            scalar.sBox(0, gates);
            scalar.afterSBox();
        }
        Label upperOdd = scalar.branchIfUpperPhase();
        for (int phase = 1; phase < Skew.PHASES; phase += 2) {
            if (phase > 1) {
                asm.bind(upperOdd);
            }
            try (var region = together()) {
                vector.sBox(first, second);
                scalar.mixColumns(phase);
            }
            if (phase == 1) {
                asm.j(third);
            }
        }
        asm.bind(third);
        try (var region = together()) {
            vector.sBox(second, gates);
            scalar.beforeSBox();
            scalar.sBox(0, gates);
        }
        scalar.branchIfNoRoundsRemain(batchEnd);
        Label upperEven = scalar.branchIfUpperPhase();
        for (int phase = 0; phase < Skew.PHASES; phase += 2) {
            if (phase > 1) {
                asm.bind(upperEven);
            }
            try (var region = together()) {
                finishVectorRound();
                scalar.afterSBox();
                scalar.mixColumns(phase);
                prepareTurn();
            }
            asm.j(turn);
        }
        asm.bind(batchEnd);
        unpark(vector.remaining);
        vector.branchIfNoRoundsRemain(end);
        try (var region = together()) {
            finishVectorRound();
            endScalarBatch(scalarOutput);
            scalar.reload(rounds);
            beginScalarBatch(scalarInput + ScalarCipher.BATCH);
            prepareTurn();
        }
        asm.j(turn);
        asm.bind(end);
    }

    private int skewed(int encrypting, int decrypting) {
        return vector.decrypts ? decrypting : encrypting;
    }

    private void finishVectorRound() {
        if (vector.decrypts) {
            unpark(vector.keys.current);
        }
        vector.afterSBox();
        vector.mixColumns();
    }

    /** MixColumns leaves the most issue slots, so what comes before the S-boxes goes with it. */
    private void prepareTurn() {
        unpark(vector.keys.current, vector.remaining, vector.table);
        vector.beforeSBox();
        park(vector.keys.current, vector.remaining);
        scalar.beforeSBox();
    }

    private void beginScalarBatch(int offset) {
        loadWords(scalar.words, SP, offset);
        scalar.begin();
    }

    private void endScalarBatch(int offset) {
        scalar.afterSBox();
        scalar.end();
        storeWords(scalar.words, SP, offset);
    }

    private Region together() {
        return asm.scheduled(VectorCipher.PLANE_TYPE);
    }

    private void park(XReg... pointers) {
        for (XReg pointer : pointers) {
            asm.sd(pointer, SP, placeOf(pointer));
        }
    }

    private void unpark(XReg... pointers) {
        for (XReg pointer : pointers) {
            asm.ld(pointer, SP, placeOf(pointer));
        }
    }

    private int placeOf(XReg pointer) {
        int index = 0;
        while (parked[index].number() != pointer.number()) {
            index++;
        }
        return parking + index * Long.BYTES;
    }

    /** Overwrites the keys and the saved registers. It needs zeros in a group of eight. */
    void wipe(VReg zeros) {
        scalar.wipe();
        vector.keys.wipe(zeros);
        clearWords(parked.length, SP, parking);
    }
}
