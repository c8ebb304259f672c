package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.core.common.type.TypeReference;
import jdk.graal.compiler.graph.NodeClass;
import jdk.graal.compiler.nodeinfo.NodeCycles;
import jdk.graal.compiler.nodeinfo.NodeInfo;
import jdk.graal.compiler.nodeinfo.NodeSize;
import jdk.graal.compiler.nodes.DeoptimizingFixedWithNextNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.spi.LIRLowerable;
import jdk.graal.compiler.nodes.spi.NodeLIRBuilderTool;
import jdk.vm.ci.meta.MetaAccessProvider;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.XReg;

/** Allocates a {@code byte[]}. The state before it must repeat the allocating bytecode. */
@NodeInfo(cycles = NodeCycles.CYCLES_UNKNOWN, size = NodeSize.SIZE_8)
public final class NewBytesNode extends DeoptimizingFixedWithNextNode implements LIRLowerable {
    public static final NodeClass<NewBytesNode> TYPE = NodeClass.create(NewBytesNode.class);

    @Input ValueNode length;

    public NewBytesNode(MetaAccessProvider metaAccess, ValueNode length, FrameState stateBefore) {
        super(
                TYPE,
                StampFactory.objectNonNull(
                        TypeReference.createExactTrusted(metaAccess.lookupJavaType(byte[].class))),
                stateBefore);
        this.length = length;
    }

    @Override
    public boolean canDeoptimize() {
        return true;
    }

    @Override
    public void generate(NodeLIRBuilderTool builder) {
        RiscvLirGenerator gen = (RiscvLirGenerator) builder.getLIRGeneratorTool();
        ResolvedJavaMethod method = RuntimeCalls.newBytes(gen.getMetaAccess());
        Value[] arguments = {gen.emitMoveTo(XReg.A1, builder.operand(length))};
        Value array = Registers.jvmci(XReg.A0).asValue(gen.getLIRKindTool().getObjectKind());
        gen.emitJavaCall(
                method, asm -> Dispatch.known(asm, method), array, arguments, builder.state(this));
        builder.setResult(this, gen.emitMove(array));
    }
}
