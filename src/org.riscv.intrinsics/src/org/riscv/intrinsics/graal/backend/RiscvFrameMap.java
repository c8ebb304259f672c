package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.lir.framemap.FrameMap;
import jdk.vm.ci.code.CodeCacheProvider;
import jdk.vm.ci.code.RegisterConfig;

/**
 * A frame, from the top: the return address, the caller's frame pointer, spill slots, and at sp the
 * outgoing arguments or a kernel's scratch memory.
 */
final class RiscvFrameMap extends FrameMap {
    static final int LINK_BYTES = 16;

    RiscvFrameMap(
            CodeCacheProvider codeCache,
            RegisterConfig registers,
            ReferenceMapBuilderFactory referenceMaps) {
        super(codeCache, registers, referenceMaps);
        initialSpillSize = LINK_BYTES;
        spillSize = LINK_BYTES;
    }

    @Override
    public int totalFrameSize() {
        return frameSize();
    }

    @Override
    public int currentFrameSize() {
        return alignFrameSize(outgoingSize + spillSize);
    }
}
