package org.riscv.intrinsics.graal;

import jdk.vm.ci.code.CompilationRequest;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotVMConfigAccess;
import jdk.vm.ci.runtime.JVMCICompiler;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.LibJvm;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.SupportedJvm;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.lang.reflect.Executable;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The JVM's top-tier compiler. It decides which of HotSpot's requests go to Graal, which is not
 * started, nor any of its classes loaded, until there is one. C1 keeps what is declined.
 */
final class TopTierCompiler implements JVMCICompiler, Function<Executable, InstalledCode> {
    private static final List<String> COLLECTORS =
            List.of("UseG1GC", "UseParallelGC", "UseSerialGC");
    private static final int TOP_TIER = 4;

    private final HotSpotJVMCIRuntime jvmci;
    private final Selection selection = new Selection(System.getProperty("rvi.compile", "*"));
    private final HotSpotVMConfigAccess config;
    private final OwnWork ownWork;
    private final BatchMode batch;

    /** JVMCI's names of the classes that have hooks. Empty once all is declined. */
    private volatile Set<String> hooked = Set.of();

    private @Nullable Pipeline pipeline;
    private boolean declined;

    TopTierCompiler(HotSpotJVMCIRuntime jvmci) {
        this.jvmci = jvmci;
        this.config = new HotSpotVMConfigAccess(jvmci.getConfigStore());
        this.ownWork = new OwnWork(jvmci, config);
        this.batch = new BatchMode(config);
    }

    void start(boolean eager) {
        try {
            SupportedJvm.require();
            if (Jdk.RUNNING != Jdk.USUAL) {
                throw new Declined(SupportedJvm.whyNoGraal(Jdk.RUNNING));
            }
            boolean replacesC2 = config.getFlag("UseJVMCICompiler", Boolean.class);
            requireCollector(replacesC2);
            if (!eager) {
                requireTopTier(replacesC2);
            }
            Set<String> classes = new HashSet<>();
            for (Intrinsic intrinsic : Catalog.intrinsics()) {
                for (JdkMethod hook : intrinsic.hooks()) {
                    classes.add(hook.classDescriptor());
                }
            }
            hooked = classes;
            if (eager) {
                installAll();
            }
        } catch (Declined e) {
            declineAll(e);
        }
    }

    /** The other collectors need barriers on loads, or polls at returns. */
    private void requireCollector(boolean replacesC2) throws Declined {
        for (String flag : COLLECTORS) {
            if (config.getFlag(flag, Boolean.class, false)) {
                return;
            }
        }
        String advice = replacesC2 ? " (-XX:-UseJVMCICompiler brings C2 back)" : "";
        throw new Declined("mode graal needs the G1, Parallel or Serial collector" + advice);
    }

    /** Without it, HotSpot never asks this compiler for anything. */
    private void requireTopTier(boolean replacesC2) throws Declined {
        long stop = config.getFlag("TieredStopAtLevel", Long.class);
        String why = null;
        if (!replacesC2) {
            why = "-XX:-UseJVMCICompiler";
        } else if (!config.getFlag("UseCompiler", Boolean.class)) {
            why = "-XX:-UseCompiler";
        } else if (stop < TOP_TIER && config.getFlag("TieredCompilation", Boolean.class)) {
            why = "-XX:TieredStopAtLevel=" + stop;
        } else if (config.getFlag("CompilationMode", String.class).equals("quick-only")) {
            why = "-XX:CompilationMode=quick-only";
        }
        if (why != null) {
            throw new Declined("with " + why + ", HotSpot asks Graal to compile nothing");
        }
    }

    private void installAll() throws Declined {
        ownWork.begin();
        batch.setBeforeMain(true);
        try {
            pipeline().installAll(selection);
        } finally {
            batch.setBeforeMain(false);
            ownWork.end();
        }
    }

    @Override
    public CompilationRequestResult compileMethod(CompilationRequest request) {
        HotSpotCompilationRequest asked = (HotSpotCompilationRequest) request;
        String className = request.getMethod().getDeclaringClass().getName();
        boolean hasHooks = hooked.contains(className);
        boolean selected = selection.test(className);
        if (!hasHooks && (!selected || hooked.isEmpty())) {
            return Pipeline.leftToC1();
        }
        boolean awaited = BatchMode.isAwaited(asked.getJvmciEnv());
        if (!hasHooks && ownWork.defers(asked, awaited)) {
            return HotSpotCompilationRequestResult.failure("Graal may have made it hot", true);
        }
        ownWork.begin();
        try {
            if (awaited) {
                batch.begin(asked.getJvmciEnv());
            }
            return pipeline().compile(asked, selected);
        } catch (Declined e) {
            return Pipeline.leftToC1();
        } catch (RuntimeException | Error e) {
            return HotSpotCompilationRequestResult.failure(e.toString(), false);
        } finally {
            batch.end(asked.getJvmciEnv());
            ownWork.end();
        }
    }

    /** For tools and tests, which see no class of this module: {@link Pipeline#compileAtOnce}. */
    @Override
    public InstalledCode apply(Executable method) {
        ownWork.begin();
        try {
            return pipeline().compileAtOnce(method);
        } catch (Declined e) {
            throw new IllegalStateException(e.getMessage(), e);
        } finally {
            ownWork.end();
        }
    }

    private synchronized Pipeline pipeline() throws Declined {
        if (hooked.isEmpty()) {
            throw new Declined("mode graal is off");
        }
        if (pipeline == null) {
            try {
                Cpu cpu = CpuProbe.cpu(UserOptions.current());
                Log.badOptions();
                LibJvm libjvm = LibJvm.loaded();
                List<String> names = JvmciRepair.symbols();
                names.addAll(Pipeline.symbols());
                names.add(BatchMode.FEEDBACK);
                Map<String, ElfSymbols.Symbol> symbols = libjvm.symbols(names);
                JvmciRepair.apply(libjvm, symbols);
                batch.findFlag(symbols);
                pipeline = GraalLoader.start(jvmci, cpu, symbols);
            } catch (Declined e) {
                declineAll(e);
                throw e;
            } catch (RuntimeException | Error e) {
                Declined failure = new Declined("Graal did not start", e);
                declineAll(failure);
                throw failure;
            }
        }
        return pipeline;
    }

    private synchronized void declineAll(Declined why) {
        hooked = Set.of();
        if (!declined) {
            declined = true;
            Log.declinedAll(why.getMessage() + "; the program runs without Graal");
        }
    }

    /** An unsupported collector gets a line from {@link #start}, not a JVM that refuses to run. */
    @Override
    public boolean isGCSupported(int collector) {
        return true;
    }
}
