package org.riscv.intrinsics.tools.lab.spec;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KeySchedule;

/** The XOR with a key stream that is already in memory. */
final class XorSpecification extends Specification {
    XorSpecification() {
        super(Contract.XOR_BYTES, 1);
    }

    @Override
    public int alignment(String buffer) {
        return 1;
    }

    @Override
    public Values start(Draw draw, int length) {
        return new Values();
    }

    @Override
    public Values arguments(Values state, Draw draw, int length, KeySchedule schedule) {
        Values call = super.arguments(state, draw, length, schedule);
        call.put("keyStream", draw.secretBytes(length));
        return call;
    }

    @Override
    public void apply(Values call, Draw draw) {
        call.put("out", xor(call.bytes("in"), call.bytes("keyStream")));
    }
}
