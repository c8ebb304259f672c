package org.riscv.intrinsics.tools.lab.harness;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;

/** What the vector specification lets a CPU do, and QEMU does only when asked. */
public enum Quirk {
    POISONED_LANES("rvv_ta_all_1s=true,rvv_ma_all_1s=true", "agnostic lanes are filled with ones"),
    HALVED_VL("rvv_vl_half_avl=true", "vsetvli grants half of a request between VLMAX and 2 VLMAX");

    private final String qemuProperties;
    private final String description;

    Quirk(String qemuProperties, String description) {
        this.qemuProperties = qemuProperties;
        this.description = description;
    }

    String qemuProperties() {
        return qemuProperties;
    }

    /** QEMU's halving would split the element groups of vector crypto, which no CPU may do. */
    public boolean appliesTo(Cpu cpu) {
        boolean groups =
                cpu.has(Extension.ZVKNED) || cpu.has(Extension.ZVKG) || cpu.has(Extension.ZVKNHB);
        return cpu.has(Extension.V) && !(this == HALVED_VL && groups);
    }

    public String description() {
        return description;
    }
}
