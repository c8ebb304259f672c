package org.riscv.intrinsics.asm;

/** A vector register, or the first of a group, and a name for what it holds. */
public record VReg(int number, String name) implements Reg {
    public VReg {
        if (number < 0 || number > 31) {
            throw new AssemblyException("there is no register v" + number);
        }
    }

    public static VReg of(int number) {
        return new VReg(number, "v" + number);
    }

    /** The register {@code index} places into this group. */
    public VReg part(int index) {
        return index == 0 ? this : new VReg(number + index, name + "_" + index);
    }

    /** The same register under another name. */
    public VReg as(String newName) {
        return new VReg(number, newName);
    }

    @Override
    public String toString() {
        return "v" + number;
    }
}
