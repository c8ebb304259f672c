package org.riscv.intrinsics.cpu;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;

import java.util.List;
import java.util.Locale;

/**
 * Instructions that some core times alike. A description that leaves a kind out gives it the rule
 * of its parent.
 */
public enum Kind {
    ALU(null, ""),
    ROTATE(ALU, "rol* ror*"),
    SHIFT_ADD(ALU, "sh1* sh2* sh3*"),
    /** Counts of leading zeros, minima, and single bits. */
    BITS(ALU, "clz* ctz* min* max* orc.b bclr* bext* binv* bset*"),
    POPULATION(BITS, "cpop*"),
    MULTIPLY(null, "mul"),
    MULTIPLY_HIGH(MULTIPLY, "mulh*"),
    MULTIPLY_WORD(MULTIPLY, "mulw"),
    CARRYLESS(MULTIPLY, "clmul*"),
    DIVIDE(null, "div divu rem remu"),
    DIVIDE_WORD(DIVIDE, "divw divuw remw remuw"),
    LOAD(null, "lw lwu ld"),
    LOAD_NARROW(LOAD, "lb lbu lh lhu"),
    STORE(null, "sb sh sw sd"),
    ATOMIC(null, "lr.* sc.* amo*"),
    FENCE(ALU, "fence* ecall ebreak"),
    BRANCH(null, "beq bne blt* bge*"),
    JUMP(BRANCH, "jal*"),
    CSR(ALU, "csr*"),
    FLOAT(null, ""),
    FLOAT_MULTIPLY(FLOAT, ""),
    FLOAT_DIVIDE(null, ""),
    /** What passes between the integer and the floating-point registers. */
    FLOAT_MOVE(FLOAT, ""),
    CONFIGURE(ALU, "vset*"),

    V_ADD(null, "vadd* vsub* vrsub* vsadd* vssub* vwadd* vwsub* vmin* vmax*"),
    /** Also moves, merges, and any addition that reads v0. */
    V_LOGIC(V_ADD, "vand* vor* vxor* vmerge* vadc* vsbc* vmv.v* vmv1* vmv2* vmv4* vmv8*"),
    /** Also rotations, extensions, and what reverses or counts bits. */
    V_SHIFT(
            V_LOGIC,
            "vsll* vsr* vwsll* vnsr* vro* vsext* vzext* vbrev* vrev* vclz* vctz* vi* vcpop.v"),
    V_COMPARE(V_LOGIC, "vmse* vmsn* vmsl* vmsg* vmadc* vmsbc*"),
    /** What makes one register of masks, or sets one element. */
    V_MASK(V_ADD, "vmand* vmor* vmx* vmn* vmsbf* vmsof* vmsif* vmv.s.x"),
    V_TO_SCALAR(V_MASK, "vmv.x.s vcpop.m vfirst.m"),
    /** With elements of up to 16 bits. */
    V_MULTIPLY(null, "vmul* vmacc* vmadd* vnms* vwm*"),
    V_MULTIPLY_32(V_MULTIPLY, ""),
    V_MULTIPLY_64(V_MULTIPLY_32, ""),
    V_CARRYLESS(V_MULTIPLY_64, "vclmul*"),
    V_DIVIDE(null, "vdiv* vrem*"),
    V_FLOAT(V_MULTIPLY_32, ""),
    /** The rounds and key schedules of block ciphers. */
    V_CIPHER(V_SHIFT, "vaes*"),
    V_GALOIS(V_CARRYLESS, "vghsh* vgmul*"),
    V_DIGEST(V_CIPHER, "vsha2*"),

    V_SLIDE_UP(V_SHIFT, "vslideup* vslide1up* vrgather.vx vrgather.vi"),
    V_SLIDE_DOWN(V_SLIDE_UP, "vslidedown* vslide1down*"),
    V_GATHER(null, "vrgather.vv vrgatherei*"),
    V_COMPRESS(V_GATHER, "vcompress*"),
    V_REDUCE(null, "vred* vwred*"),

    V_LOAD(null, "vle* vlm* vl1* vl2* vl4* vl8*"),
    V_STORE(null, "vse8* vse1* vse3* vse6* vsm.v vs1* vs2* vs4* vs8*"),
    /** Of two to four fields. With more, a segment access goes by elements. */
    V_SEGMENT_LOAD(null, "vlseg2* vlseg3* vlseg4*"),
    V_SEGMENT_STORE(null, "vsseg2* vsseg3* vsseg4*"),
    V_STRIDED_LOAD(null, "vls*"),
    V_STRIDED_STORE(null, "vsse* vsss*"),
    V_INDEXED_LOAD(V_STRIDED_LOAD, "vlux* vlox*"),
    V_INDEXED_STORE(V_STRIDED_STORE, "vsux* vsox*");

    private static final @Nullable Kind[] OF_ROWS = new Kind[Op.values().length];

    final @Nullable Kind parent;

    /** A star stands for any ending. The first kind that has a mnemonic counts. */
    private final String mnemonics;

    Kind(@Nullable Kind parent, String mnemonics) {
        this.parent = parent;
        this.mnemonics = mnemonics;
    }

    public static Kind of(Insn insn, VType type) {
        Kind kind = of(insn.op());
        if (kind == V_MULTIPLY && type.sew().bits() > Short.SIZE) {
            return type.sew() == Sew.E64 ? V_MULTIPLY_64 : V_MULTIPLY_32;
        }
        return kind == V_ADD && insn.masked() ? V_LOGIC : kind;
    }

    /** Of an unmasked instruction on narrow elements. */
    public static Kind of(Op op) {
        Kind known = OF_ROWS[op.ordinal()];
        if (known == null) {
            known = withMnemonic(op.mnemonic());
            OF_ROWS[op.ordinal()] = known;
        }
        return known;
    }

    private static Kind withMnemonic(String mnemonic) {
        for (Kind kind : values()) {
            for (String name : kind.mnemonics.split(" ", -1)) {
                boolean isOpen = name.indexOf('*') >= 0;
                if (isOpen
                        ? mnemonic.startsWith(name.substring(0, name.length() - 1))
                        : mnemonic.equals(name)) {
                    return kind;
                }
            }
        }
        return ALU;
    }

    /**
     * How much an instruction has to do: its widest vector operand, in eighths of a register. A
     * mask or a single element counts as one register, if it has no other.
     */
    public static int eighths(Insn insn, VType type) {
        int widest = 0;
        List<Field> fields = insn.op().format().fields();
        for (int i = 0; i < fields.size(); i++) {
            if (insn.operands().get(i) instanceof VReg) {
                VectorGroup group = VectorGroup.of(insn, fields.get(i), type);
                boolean isShort =
                        switch (group.span()) {
                            case MASK, FIRST, FIRST_DOUBLE, KEY -> true;
                            default -> false;
                        };
                widest = Math.max(widest, isShort ? 0 : group.eighths() * group.fields());
            }
        }
        return widest == 0 ? Byte.SIZE : widest;
    }

    public boolean isVector() {
        return compareTo(V_ADD) >= 0;
    }

    public boolean isVectorAccess() {
        return compareTo(V_LOAD) >= 0;
    }

    /** Whether any register of the result may need any register of a source. */
    public boolean crossesRegisters() {
        return compareTo(V_SLIDE_DOWN) >= 0 && this != V_LOAD && this != V_STORE;
    }

    /** Whether a description gives its cycles for one element. */
    public boolean goesByElements() {
        return compareTo(V_STRIDED_LOAD) >= 0;
    }

    /** Its name in a description. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
