package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.Optional;
import java.util.Set;

/**
 * The operands on whose values the time of an instruction may not depend, by the lists of Zkt and
 * Zvkt in the ISA manual. Zvkned and Zvkg promise the same by themselves. No list has loads and
 * stores, and the data that they move is taken to be safe.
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
            Set.of(Extension.ZVBB, Extension.ZVBC, Extension.ZVKG, Extension.ZVKNED);

    private DataIndependence() {}

    /** Why a register in this field must not hold a secret, or nothing if it may. */
    static Optional<String> objection(Insn insn, Field field) {
        Op op = insn.op();
        if (op.format() == Format.BRANCH || op == Op.JALR) {
            return Optional.of("a branch depends on key or data");
        }
        if (op == Op.VSETVLI || op == Op.VSETVL) {
            return Optional.of("a vector length depends on key or data");
        }
        if (accessesMemory(op)) {
            boolean isData = field == Field.VD || (field == Field.RS2 && op.extension() == null);
            return isData ? Optional.empty() : Optional.of("an address depends on key or data");
        }
        return unlisted(insn, field);
    }

    private static Optional<String> unlisted(Insn insn, Field field) {
        Op op = insn.op();
        if (!isListed(op)) {
            boolean vector = op.extension() == Extension.V;
            return uncovered(op.mnemonic(), vector ? "Zvkt" : "Zkt");
        }
        XReg written = insn.written();
        if (op.extension() != Extension.V && written != null && written.number() == 0) {
            return uncovered("a hint", "Zkt");
        }
        if (isGatherIndex(op, field)) {
            return uncovered("the index of " + op.mnemonic(), "Zvkt");
        }
        boolean slides = op == Op.VSLIDEUP_VX || op == Op.VSLIDEDOWN_VX;
        return slides && field == Field.RS1
                ? uncovered("the amount of " + op.mnemonic(), "Zvkt")
                : Optional.empty();
    }

    private static boolean isGatherIndex(Op op, Field field) {
        return stem(op).startsWith("vrgather") && field != Field.VS2 && field != Field.VD;
    }

    static boolean accessesMemory(Op op) {
        return switch (op.format()) {
            case LOAD -> op != Op.JALR;
            case STORE, RESERVE, ATOMIC, V_UNIT, V_UNIT_WHOLE, V_STRIDED, V_INDEXED -> true;
            default -> false;
        };
    }

    static Optional<String> uncovered(String what, String list) {
        return Optional.of("key or data reaches " + what + ", which " + list + " does not cover");
    }

    private static boolean isListed(Op op) {
        Extension extension = op.extension();
        if (extension == Extension.V) {
            return VECTOR.contains(stem(op));
        }
        return SCALAR.contains(op.mnemonic())
                || (extension != null && WHOLLY_COVERED.contains(extension));
    }

    private static String stem(Op op) {
        return op.mnemonic().split("\\.", 2)[0];
    }

    private static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+", -1));
    }
}
