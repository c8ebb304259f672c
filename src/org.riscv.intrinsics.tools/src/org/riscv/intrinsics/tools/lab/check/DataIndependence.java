package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Use;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The operands on whose values the time of an instruction may not depend, by the lists of Zkt and
 * Zvkt in the ISA manual. Zvkned, Zvknhb and Zvkg promise the same by themselves. No list has loads
 * and stores, and the data that they move is taken to be safe.
 */
final class DataIndependence {
    /** By mnemonic. Of the bit manipulation extensions, Zkt has only Zbkb, Zbkc and Zbkx. */
    private static final Set<String> SCALAR =
            words(
                    """
                    lui auipc addi slti sltiu xori ori andi slli srli srai add sub sll slt sltu xor
                    srl sra or and addiw slliw srliw sraiw addw subw sllw srlw sraw mul mulh mulhsu
                    mulhu mulw clmul clmulh ror rol rori rorw rolw roriw andn orn xnor rev8
                    """);

    /** Those of V, by the mnemonic up to its first dot. */
    private static final Set<String> VECTOR =
            words(
                    """
                    vadd vsub vrsub vwadd vwaddu vwsub vwsubu vadc vmadc vsbc vmsbc vmseq vmsne vmsgt
                    vmsgtu vmsle vmsleu vmslt vmsltu vmv vmv1r vmv2r vmv4r vmv8r vsext vzext vand vor
                    vxor vmand vmandn vmnand vmor vmorn vmnor vmxor vmxnor vmul vmulh vmulhu vmulhsu
                    vwmul vwmulu vwmulsu vmacc vmadd vnmsac vnmsub vwmacc vwmaccu vwmaccsu vwmaccus
                    vmerge vrgather vrgatherei16 vnsra vnsrl vsll vsra vsrl vslide1up vslide1down
                    vslideup vslidedown
                    """);

    private static final Set<Extension> WHOLLY_COVERED =
            Set.of(
                    Extension.ZVBB,
                    Extension.ZVBC,
                    Extension.ZVKG,
                    Extension.ZVKNED,
                    Extension.ZVKNHB);

    private static final Set<Op> LISTED =
            EnumSet.copyOf(Stream.of(Op.values()).filter(DataIndependence::isListed).toList());

    private DataIndependence() {}

    /** Why this source must not hold a secret, or nothing if it may. */
    static Optional<String> objection(Insn insn, Use source) {
        Op op = insn.op();
        if (source.field() == Field.VM && insn.masked()) {
            return uncovered("the mask of " + op.mnemonic(), "Zvkt");
        }
        if (Implicit.PC.isWrittenBy(insn)) {
            return Optional.of("a branch depends on key or data");
        }
        if (Implicit.VL.isWrittenBy(insn)) {
            return Optional.of("a vector length depends on key or data");
        }
        if (Implicit.MEMORY.isReadBy(insn) || Implicit.MEMORY.isWrittenBy(insn)) {
            boolean isData = source.field() == (insn.has(Field.VD) ? Field.VD : Field.RS2);
            return isData ? Optional.empty() : Optional.of("an address depends on key or data");
        }
        return unlisted(insn, source);
    }

    private static Optional<String> unlisted(Insn insn, Use source) {
        Op op = insn.op();
        Field field = source.field();
        if (!LISTED.contains(op)) {
            boolean vector = op.extension() == Extension.V;
            return uncovered(op.mnemonic(), vector ? "Zvkt" : "Zkt");
        }
        if (op.extension() != Extension.V && insn.has(Field.RD) && insn.written() == null) {
            return uncovered("a hint", "Zkt");
        }
        if (op.name().startsWith("VRGATHER") && field != Field.VS2 && field != Field.VD) {
            return uncovered("the index of " + op.mnemonic(), "Zvkt");
        }
        boolean slides = op == Op.VSLIDEUP_VX || op == Op.VSLIDEDOWN_VX;
        return slides && field == Field.RS1
                ? uncovered("the amount of " + op.mnemonic(), "Zvkt")
                : Optional.empty();
    }

    private static Optional<String> uncovered(String what, String list) {
        return Optional.of("key or data reaches " + what + ", which " + list + " does not cover");
    }

    private static boolean isListed(Op op) {
        Extension extension = op.extension();
        if (extension == Extension.V) {
            return VECTOR.contains(op.mnemonic().split("\\.", 2)[0]);
        }
        return SCALAR.contains(op.mnemonic())
                || (extension != null && WHOLLY_COVERED.contains(extension));
    }

    private static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+", -1));
    }
}
