package org.riscv.intrinsics.graal;

import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.runtime.JVMCICompiler;
import jdk.vm.ci.runtime.JVMCICompilerFactory;
import jdk.vm.ci.runtime.JVMCIRuntime;
import jdk.vm.ci.services.JVMCIServiceLocator;

import org.jspecify.annotations.Nullable;

/** The service through which JVMCI finds this compiler, for {@code -Djvmci.Compiler=rvi}. */
public final class CompilerLocator extends JVMCIServiceLocator implements JVMCICompilerFactory {
    @Override
    protected <S> @Nullable S getProvider(Class<S> service) {
        return service == JVMCICompilerFactory.class ? service.cast(this) : null;
    }

    @Override
    public String getCompilerName() {
        return "rvi";
    }

    @Override
    public JVMCICompiler createCompiler(JVMCIRuntime runtime) {
        TopTierCompiler compiler = new TopTierCompiler((HotSpotJVMCIRuntime) runtime);
        if (Boolean.getBoolean("rvi.eager")) {
            Unblocked.start(() -> compiler.start(true));
        } else {
            compiler.start(false);
        }
        return compiler;
    }
}
