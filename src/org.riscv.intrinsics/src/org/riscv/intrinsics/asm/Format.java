package org.riscv.intrinsics.asm;

import static org.riscv.intrinsics.asm.Field.BRANCH_OFFSET;
import static org.riscv.intrinsics.asm.Field.IMM12;
import static org.riscv.intrinsics.asm.Field.JUMP_OFFSET;
import static org.riscv.intrinsics.asm.Field.PREDECESSORS;
import static org.riscv.intrinsics.asm.Field.RD;
import static org.riscv.intrinsics.asm.Field.RS1;
import static org.riscv.intrinsics.asm.Field.RS2;
import static org.riscv.intrinsics.asm.Field.SHIFT5;
import static org.riscv.intrinsics.asm.Field.SHIFT6;
import static org.riscv.intrinsics.asm.Field.SIMM5;
import static org.riscv.intrinsics.asm.Field.STORE_OFFSET;
import static org.riscv.intrinsics.asm.Field.SUCCESSORS;
import static org.riscv.intrinsics.asm.Field.UIMM5;
import static org.riscv.intrinsics.asm.Field.UIMM6;
import static org.riscv.intrinsics.asm.Field.UPPER20;
import static org.riscv.intrinsics.asm.Field.VD;
import static org.riscv.intrinsics.asm.Field.VS1;
import static org.riscv.intrinsics.asm.Field.VS2;
import static org.riscv.intrinsics.asm.Field.VTYPE;

import java.util.List;

/**
 * An instruction's operands, in the order of assembly language. In the syntax, {@code _} stands for
 * the next operand, and a final {@code ?} marks an instruction that can be masked.
 */
public enum Format {
    NONE(""),
    R("_, _, _", RD, RS1, RS2),
    I("_, _, _", RD, RS1, IMM12),
    SHIFT("_, _, _", RD, RS1, SHIFT6),
    SHIFT_WORD("_, _, _", RD, RS1, SHIFT5),
    UNARY("_, _", RD, RS1),
    UPPER("_, _", RD, UPPER20),
    LOAD("_, _(_)", RD, IMM12, RS1),
    STORE("_, _(_)", RS2, STORE_OFFSET, RS1),
    BRANCH("_, _, _", RS1, RS2, BRANCH_OFFSET),
    JUMP("_, _", RD, JUMP_OFFSET),
    FENCE("_, _", PREDECESSORS, SUCCESSORS),
    CSR("_, _, _", RD, Field.CSR, RS1),
    CSR_IMM("_, _, _", RD, Field.CSR, UIMM5),
    RESERVE("_, (_)", RD, RS1),
    ATOMIC("_, _, (_)", RD, RS2, RS1),
    VSETVLI("_, _, _", RD, RS1, VTYPE),
    VSETIVLI("_, _, _", RD, UIMM5, VTYPE),
    V_UNIT("_, (_)?", VD, RS1),
    V_UNIT_WHOLE("_, (_)", VD, RS1),
    V_STRIDED("_, (_), _?", VD, RS1, RS2),
    V_INDEXED("_, (_), _?", VD, RS1, VS2),
    VV("_, _, _?", VD, VS2, VS1),
    VX("_, _, _?", VD, VS2, RS1),
    VI("_, _, _?", VD, VS2, SIMM5),
    VU("_, _, _?", VD, VS2, UIMM5),
    VU6("_, _, _?", VD, VS2, UIMM6),
    VV_ACCUMULATE("_, _, _?", VD, VS1, VS2),
    VX_ACCUMULATE("_, _, _?", VD, RS1, VS2),
    VV_CARRY("_, _, _, v0", VD, VS2, VS1),
    VX_CARRY("_, _, _, v0", VD, VS2, RS1),
    VI_CARRY("_, _, _, v0", VD, VS2, SIMM5),
    VV_UNMASKED("_, _, _", VD, VS2, VS1),
    VX_UNMASKED("_, _, _", VD, VS2, RS1),
    VI_UNMASKED("_, _, _", VD, VS2, SIMM5),
    VU_UNMASKED("_, _, _", VD, VS2, UIMM5),
    V_UNARY("_, _?", VD, VS2),
    V_UNARY_UNMASKED("_, _", VD, VS2),
    V_INDEX("_?", VD),
    V_COUNT("_, _?", RD, VS2),
    V_TO_X("_, _", RD, VS2),
    V_MOVE("_, _", VD, VS1),
    V_MOVE_X("_, _", VD, RS1),
    V_MOVE_I("_, _", VD, SIMM5);

    private final String syntax;

    private final List<Field> fields;

    Format(String syntax, Field... fields) {
        this.syntax = syntax;
        this.fields = List.of(fields);
    }

    public List<Field> fields() {
        return fields;
    }

    public boolean isMaskable() {
        return syntax.endsWith("?");
    }

    String syntax() {
        return syntax;
    }
}
