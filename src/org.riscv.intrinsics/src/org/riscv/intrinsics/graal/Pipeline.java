package org.riscv.intrinsics.graal;

import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;

import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;

/** Graal, as seen from outside its class loader. */
public interface Pipeline {
    /** The name that the log gives to the intrinsic's kernel on this CPU. */
    String kernelName(Intrinsic intrinsic) throws Declined;

    /** The hook's method, in its initialised class. */
    HotSpotResolvedJavaMethod method(JdkMethod hook);

    /** Compiles the hook and makes the result the method's code. */
    InstalledCode compile(Intrinsic intrinsic, JdkMethod hook, HotSpotCompilationRequest request);

    /** Compiles any other method as Graal does elsewhere, by its profile. */
    CompilationRequestResult compile(HotSpotCompilationRequest request);
}
