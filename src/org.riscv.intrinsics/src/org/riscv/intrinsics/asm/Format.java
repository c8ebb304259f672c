package org.riscv.intrinsics.asm;

import java.util.List;

/**
 * An instruction's operands, in the order of assembly language. In the syntax, {@code _} stands for
 * the next operand, and a final {@code ?} marks an instruction that can be masked.
 */
public enum Format {
    NONE(""),
    R("_, _, _", Field.RD, Field.RS1, Field.RS2),
    I("_, _, _", Field.RD, Field.RS1, Field.IMM12),
    SHIFT("_, _, _", Field.RD, Field.RS1, Field.SHIFT6),
    SHIFT_WORD("_, _, _", Field.RD, Field.RS1, Field.SHIFT5),
    UNARY("_, _", Field.RD, Field.RS1),
    UPPER("_, _", Field.RD, Field.UPPER20),
    LOAD("_, _(_)", Field.RD, Field.IMM12, Field.RS1),
    STORE("_, _(_)", Field.RS2, Field.STORE_OFFSET, Field.RS1),
    BRANCH("_, _, _", Field.RS1, Field.RS2, Field.BRANCH_OFFSET),
    JUMP("_, _", Field.RD, Field.JUMP_OFFSET),
    FENCE("_, _", Field.PREDECESSORS, Field.SUCCESSORS),
    CSR("_, _, _", Field.RD, Field.CSR, Field.RS1),
    CSR_IMM("_, _, _", Field.RD, Field.CSR, Field.UIMM5),
    RESERVE("_, (_)", Field.RD, Field.RS1),
    ATOMIC("_, _, (_)", Field.RD, Field.RS2, Field.RS1),
    VSETVLI("_, _, _", Field.RD, Field.RS1, Field.VTYPE),
    VSETIVLI("_, _, _", Field.RD, Field.UIMM5, Field.VTYPE),
    V_UNIT("_, (_)?", Field.VD, Field.RS1),
    V_UNIT_WHOLE("_, (_)", Field.VD, Field.RS1),
    V_STRIDED("_, (_), _?", Field.VD, Field.RS1, Field.RS2),
    V_INDEXED("_, (_), _?", Field.VD, Field.RS1, Field.VS2),
    VV("_, _, _?", Field.VD, Field.VS2, Field.VS1),
    VX("_, _, _?", Field.VD, Field.VS2, Field.RS1),
    VI("_, _, _?", Field.VD, Field.VS2, Field.SIMM5),
    VU("_, _, _?", Field.VD, Field.VS2, Field.UIMM5),
    VU6("_, _, _?", Field.VD, Field.VS2, Field.UIMM6),
    VV_ACCUMULATE("_, _, _?", Field.VD, Field.VS1, Field.VS2),
    VX_ACCUMULATE("_, _, _?", Field.VD, Field.RS1, Field.VS2),
    VV_CARRY("_, _, _, v0", Field.VD, Field.VS2, Field.VS1),
    VX_CARRY("_, _, _, v0", Field.VD, Field.VS2, Field.RS1),
    VI_CARRY("_, _, _, v0", Field.VD, Field.VS2, Field.SIMM5),
    VV_UNMASKED("_, _, _", Field.VD, Field.VS2, Field.VS1),
    VX_UNMASKED("_, _, _", Field.VD, Field.VS2, Field.RS1),
    VI_UNMASKED("_, _, _", Field.VD, Field.VS2, Field.SIMM5),
    VU_UNMASKED("_, _, _", Field.VD, Field.VS2, Field.UIMM5),
    V_UNARY("_, _?", Field.VD, Field.VS2),
    V_UNARY_UNMASKED("_, _", Field.VD, Field.VS2),
    V_INDEX("_?", Field.VD),
    V_COUNT("_, _?", Field.RD, Field.VS2),
    V_TO_X("_, _", Field.RD, Field.VS2),
    V_MOVE("_, _", Field.VD, Field.VS1),
    V_MOVE_X("_, _", Field.VD, Field.RS1),
    V_MOVE_I("_, _", Field.VD, Field.SIMM5);

    final String syntax;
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
}
