package org.riscv.intrinsics.graal;

import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;

import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;

/** Graal, as seen from outside its class loader. */
public interface Pipeline {
    /** The name that the log gives to the intrinsic's kernel on this CPU. */
    String kernelName(Intrinsic intrinsic) throws Declined;

    /** The hook's method, in its initialised class. */
    HotSpotResolvedJavaMethod method(Hook hook);

    /** Compiles the hook and makes the result the method's code. */
    InstalledCode compile(Hook hook, HotSpotCompilationRequest request);
}
