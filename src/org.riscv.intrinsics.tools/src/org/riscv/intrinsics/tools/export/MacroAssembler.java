package org.riscv.intrinsics.tools.export;

import static org.riscv.intrinsics.asm.Field.IMM12;
import static org.riscv.intrinsics.asm.Field.RD;
import static org.riscv.intrinsics.asm.Field.RS1;
import static org.riscv.intrinsics.asm.Field.RS2;
import static org.riscv.intrinsics.asm.Field.STORE_OFFSET;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells an instruction as the call of JDK 25's MacroAssembler that emits exactly that word. So
 * there is no {@code mv} of a constant, for which HotSpot picks other instructions.
 *
 * @param names gives the C++ for a register or a label
 * @param has whether there is a method of some name. Without one, an instruction is a raw word.
 */
record MacroAssembler(Function<Operand, String> names, Predicate<String> has) {
    /** The methods that JDK 25's has. */
    static final Set<String> METHODS =
            Set.of(
                    """
                    lui auipc beq bne blt bge bltu bgeu lb lh lw ld lbu lhu lwu sb sh sw sd addi slti
                    sltiu xori ori andi addiw slli slliw srli srliw srai sraiw add addw sub subw sll
                    sllw slt sltu xorr srl srlw sra sraw orr andr ecall ebreak csrrw csrrwi csrrs
                    csrrsi csrrc csrrci mul mulw mulh mulhsu mulhu div divw divu divuw rem remw remu
                    remuw add_uw sh1add sh1add_uw sh2add sh2add_uw sh3add sh3add_uw slli_uw andn orn
                    xnor min minu max maxu rolr rorr rolrw rorrw rori roriw clz ctz cpop clzw ctzw
                    cpopw sext_b sext_h zext_h orc_b rev8 bexti vsetvli vsetivli vsetvl vle8_v
                    vle16_v vle32_v vle64_v vse8_v vse16_v vse32_v vse64_v vlse8_v vlse16_v vlse32_v
                    vlse64_v vsse8_v vsse16_v vsse32_v vsse64_v vluxei8_v vluxei32_v vluxei64_v
                    vsuxei8_v vsuxei32_v vsuxei64_v vlm_v vsm_v vl1re8_v vl2re8_v vl4re8_v vl8re8_v
                    vs1r_v vs2r_v vs4r_v vs8r_v vadd_vv vadd_vx vadd_vi vsub_vv vsub_vx vrsub_vx
                    vrsub_vi vminu_vv vminu_vx vmin_vv vmin_vx vmaxu_vv vmaxu_vx vmax_vv vmax_vx
                    vand_vv vand_vx vand_vi vor_vv vor_vx vor_vi vxor_vv vxor_vx vxor_vi vsaddu_vv
                    vsadd_vv vssubu_vv vssub_vv vsll_vv vsll_vx vsll_vi vsrl_vv vsrl_vx vsrl_vi
                    vsra_vv vsra_vx vsra_vi vnsrl_wx vnsrl_wi vnsra_wx vnsra_wi vmerge_vvm
                    vmerge_vxm vmerge_vim vmseq_vv vmseq_vx vmseq_vi vmsne_vv vmsne_vx vmsne_vi
                    vmsltu_vv vmsltu_vx vmslt_vv vmslt_vx vmsleu_vv vmsleu_vx vmsleu_vi vmsle_vv
                    vmsle_vx vmsle_vi vmsgtu_vx vmsgtu_vi vmsgt_vx vmsgt_vi vdivu_vv vdivu_vx
                    vdiv_vv vdiv_vx vremu_vv vremu_vx vrem_vv vrem_vx vmulhu_vv vmulhu_vx vmul_vv
                    vmul_vx vmulhsu_vv vmulhsu_vx vmulh_vv vmulh_vx vmadd_vv vmadd_vx vnmsub_vv
                    vnmsub_vx vmacc_vv vmacc_vx vnmsac_vv vnmsac_vx vwadd_vx vwmulu_vv vwmul_vv
                    vzext_vf2 vsext_vf2 vzext_vf4 vsext_vf4 vzext_vf8 vsext_vf8 vredsum_vs
                    vredand_vs vredor_vs vredxor_vs vredminu_vs vredmin_vs vredmaxu_vs vredmax_vs
                    vwredsumu_vs vwredsum_vs vmandn_mm vmand_mm vmor_mm vmxor_mm vmorn_mm vmnand_mm
                    vmnor_mm vmxnor_mm vcpop_m vfirst_m vmsbf_m vmsof_m vmsif_m viota_m vid_v
                    vmv_v_v vmv_v_x vmv_v_i vmv_x_s vmv_s_x vmv1r_v vmv2r_v vmv4r_v vmv8r_v
                    vslideup_vi vslidedown_vx vslidedown_vi vrgather_vv vcompress_vm vandn_vv
                    vandn_vx vrol_vv vrol_vx vror_vv vror_vx vror_vi vbrev8_v vrev8_v vbrev_v vclz_v
                    vctz_v vcpop_v vclmul_vv vclmulh_vv vaesdm_vv vaesdf_vv vaesem_vv vaesef_vv
                    """
                            .strip()
                            .split("\\s+", -1));

    private static final Map<Op, String> RENAMED =
            Map.of(
                    Op.AND, "andr", Op.OR, "orr", Op.XOR, "xorr", Op.ROL, "rolr", Op.ROR, "rorr",
                    Op.ROLW, "rolrw", Op.RORW, "rorrw");

    /** A segment access is the plain one with a count of fields. */
    private static final Pattern SEGMENTS = Pattern.compile("(v[ls]s?)seg([2-8])(e.*)");

    private static final int UPPER_SHIFT = 12;
    private static final int RET = Insn.of(Op.JALR, XReg.ZERO, new Imm(0), XReg.RA).encode();

    /** The statement, to follow {@code __}. A far branch is one that may need a jump. */
    String statement(Insn insn, boolean far) {
        String call = far ? null : shorthand(insn);
        if (call == null) {
            call = plain(insn, far);
        }
        if (call == null && insn.target() != null) {
            throw new ToolException("HotSpot's assembler has no way to write " + insn);
        }
        return call != null
                ? call
                : "emit_int32(0x%08x); // %s".formatted(insn.encode(), insn.text(Listing::nameOf));
    }

    private @Nullable String shorthand(Insn insn) {
        List<Operand> operands = insn.operands();
        return switch (insn.op()) {
            case ADDI -> addition(insn);
            case ADDIW -> is(insn, IMM12, 0) ? call("sext_w", operands.subList(0, 2)) : null;
            case XORI -> is(insn, IMM12, -1) ? call("notr", operands.subList(0, 2)) : null;
            case SUB -> is(insn, RS1, 0) ? call("neg", operands.get(0), operands.get(2)) : null;
            case ADD_UW -> is(insn, RS2, 0) ? call("zext_w", operands.subList(0, 2)) : null;
            // Without the underscore, HotSpot makes a shift by 0 a move, or nothing.
            case SLLI, SRLI, SRAI ->
                    is(insn, Field.SHIFT6, 0) ? call("_" + insn.op().mnemonic(), operands) : null;
            case BEQ, BNE, BLT, BGE -> comparisonWithZero(insn);
            case JAL ->
                    is(insn, RD, 0) && insn.target() != null ? call("j", operands.get(1)) : null;
            case JALR -> insn.encode() == RET ? "ret();" : null;
            default -> null;
        };
    }

    /** HotSpot's {@code mv} emits nothing when both registers are the same. */
    private @Nullable String addition(Insn insn) {
        List<Operand> registers = insn.operands().subList(0, 2);
        int value = valueOf(insn, IMM12);
        if (value == 0 && !is(insn, RD, valueOf(insn, RS1))) {
            return call("mv", registers);
        }
        boolean subtracts = value < 0 && !is(insn, RS1, 0);
        return subtracts ? call("subi", registers.get(0), registers.get(1), new Imm(-value)) : null;
    }

    private @Nullable String comparisonWithZero(Insn insn) {
        Operand target = insn.target();
        String method = insn.op().mnemonic() + "z";
        return target != null && is(insn, RS2, 0) ? call(method, insn.operand(RS1), target) : null;
    }

    /** The name that HotSpot has for it, or would have. */
    static String methodOf(Op op) {
        String method = RENAMED.getOrDefault(op, op.mnemonic().replace('.', '_'));
        return SEGMENTS.matcher(method).replaceFirst("$1$3");
    }

    private @Nullable String plain(Insn insn, boolean far) {
        String method = methodOf(insn.op());
        Matcher segments = SEGMENTS.matcher(insn.op().mnemonic());
        boolean segmented = segments.matches();
        if (!has.test(method) || (insn.op().format() == Format.BRANCH && insn.target() == null)) {
            return null;
        }
        List<String> arguments = arguments(insn);
        if (insn.masked() || segmented) {
            arguments.add(insn.masked() ? "Assembler::v0_t" : "Assembler::unmasked");
        }
        if (segmented) {
            arguments.add("Assembler::g" + segments.group(2));
        }
        if (far) {
            arguments.add("/* is_far */ true");
        }
        return method + "(" + String.join(", ", arguments) + ");";
    }

    private List<String> arguments(Insn insn) {
        List<String> all = new ArrayList<>(insn.operands().stream().map(this::spell).toList());
        switch (insn.op().format()) {
            case LOAD, STORE -> {
                int offset = valueOf(insn, insn.has(IMM12) ? IMM12 : STORE_OFFSET);
                String base = all.removeLast();
                all.set(1, "Address(" + base + (offset == 0 ? "" : ", " + offset) + ")");
            }
            case UPPER -> {
                int value = valueOf(insn, Field.UPPER20) << UPPER_SHIFT;
                all.set(1, (value < 0 ? "(int32_t)" : "") + "0x%x".formatted(value));
            }
            default -> {}
        }
        if (insn.op() == Op.SLTIU) {
            // HotSpot takes the field's twelve bits, not the number that they stand for.
            all.set(2, Integer.toString(valueOf(insn, IMM12) & 0xfff));
        }
        return all;
    }

    private String call(String method, Operand... operands) {
        return call(method, List.of(operands));
    }

    private String call(String method, List<Operand> operands) {
        return method + "(" + String.join(", ", operands.stream().map(this::spell).toList()) + ");";
    }

    private String spell(Operand operand) {
        return switch (operand) {
            case Imm imm -> imm.toString();
            case VType type -> {
                String mask = type.maskAgnostic() ? "ma" : "mu";
                String tail = type.tailAgnostic() ? "ta" : "tu";
                yield "Assembler::%s, Assembler::%s, Assembler::%s, Assembler::%s"
                        .formatted(type.sew(), type.lmul(), mask, tail);
            }
            default -> names.apply(operand);
        };
    }

    private static boolean is(Insn insn, Field field, int value) {
        return valueOf(insn, field) == value;
    }

    /** An immediate, or the number of an integer register. */
    private static int valueOf(Insn insn, Field field) {
        Operand operand = insn.operand(field);
        return operand instanceof XReg register ? register.number() : ((Imm) operand).value();
    }
}
