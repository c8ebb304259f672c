package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.RetryableBailoutException;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotGraalCompiler;
import jdk.graal.compiler.nodes.GraphState;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.java.MethodCallTargetNode;
import jdk.graal.compiler.phases.Phase;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.JavaTypeProfile;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.graalvm.collections.EconomicSet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes the type profiles of calls in the JDK's methods the program's own. The JVM's start and
 * Graal itself run those methods too.
 *
 * <p>When Graal first meets such a call with several types, it is {@linkplain TypeRows profiled
 * anew}, and the compilation waits for that. Later on Graal's own classes are just left out.
 */
final class ProgramProfiles {
    private static final long REFILL_NANOS = Duration.ofMillis(30).toNanos();
    private static final double RARE = 0.03;
    private static final double HARDLY_EVER = 0.0001;

    /** What is known of the compilation on one thread. */
    private static final class Compilation {
        /** Whether Graal itself may run the code. */
        boolean isShared = true;

        boolean canWait;
        boolean mustWait;
    }

    private final GraalHotSpotVMConfig config;
    private final ThreadLocal<Compilation> current = ThreadLocal.withInitial(Compilation::new);

    /** A method's hash code and the index of a bytecode. */
    private final EconomicSet<Long> met = EconomicSet.create();

    private volatile long refilledAt = System.nanoTime();

    ProgramProfiles(GraalHotSpotVMConfig config) {
        this.config = config;
    }

    CompilationRequestResult compile(
            HotSpotGraalCompiler compiler, HotSpotCompilationRequest request) {
        Compilation compilation = current.get();
        compilation.isShared = isTheJdks(request.getMethod());
        compilation.canWait = request.getJvmciEnv() != 0;
        try {
            if (compilation.canWait && System.nanoTime() - refilledAt < 0) {
                return HotSpotCompilationRequestResult.failure(
                        "profiles are being made anew", true);
            }
            return compiler.compileMethod(request);
        } finally {
            if (compilation.mustWait) {
                refilledAt = System.nanoTime() + REFILL_NANOS;
            }
            current.remove();
        }
    }

    /** For each graph that the parser makes. */
    Phase cleaning() {
        return new Phase() {
            @Override
            public Optional<NotApplicable> notApplicableTo(GraphState state) {
                return ALWAYS_APPLICABLE;
            }

            @Override
            public CharSequence getName() {
                return "CleanTypeProfiles";
            }

            @Override
            protected void run(StructuredGraph graph) {
                graph.getNodes(MethodCallTargetNode.TYPE).forEach(ProgramProfiles.this::clean);
            }
        };
    }

    /** For when inlining has met all the calls that it will. */
    Phase waiting() {
        return new Phase() {
            @Override
            public Optional<NotApplicable> notApplicableTo(GraphState state) {
                return ALWAYS_APPLICABLE;
            }

            @Override
            public CharSequence getName() {
                return "WaitForTypeProfiles";
            }

            @Override
            protected void run(StructuredGraph graph) {
                if (current.get().mustWait) {
                    throw new RetryableBailoutException("profiles are being made anew");
                }
            }
        };
    }

    private void clean(MethodCallTargetNode call) {
        JavaTypeProfile profile = call.getTypeProfile();
        if (profile == null || profile.getTypes().length == 0) {
            return;
        }
        Compilation compilation = current.get();
        ResolvedJavaMethod caller = call.invoke().getContextMethod();
        int bci = call.invoke().bci();
        JavaTypeProfile programs = withoutTheCompilers(profile, compilation.isShared);
        boolean isMixed = programs.getTypes().length > 1 || profile.getNotRecordedProbability() > 0;
        if (compilation.canWait && isTheJdks(caller) && isNew(caller, bci) && isMixed) {
            compilation.mustWait |= TypeRows.clear(caller, bci, config);
        }
        call.setJavaTypeProfile(programs);
    }

    private synchronized boolean isNew(ResolvedJavaMethod method, int bci) {
        return met.add((long) method.hashCode() << Character.SIZE | bci);
    }

    private static boolean isTheJdks(ResolvedJavaMethod method) {
        return HotSpotJVMCIRuntime.runtime().getMirror(method.getDeclaringClass()).getModule()
                == Object.class.getModule();
    }

    /** It also leaves rare types to a real call, so that the usual ones get inlined. */
    private static JavaTypeProfile withoutTheCompilers(JavaTypeProfile profile, boolean isShared) {
        List<JavaTypeProfile.ProfiledType> programs = new ArrayList<>();
        double share = profile.getNotRecordedProbability();
        for (JavaTypeProfile.ProfiledType seen : profile.getTypes()) {
            if (!isTheCompilers(seen.getType())) {
                programs.add(seen);
                share += seen.getProbability();
            }
        }
        boolean hasOthers = programs.size() < profile.getTypes().length && isShared;
        double rest = hasOthers || programs.isEmpty() ? HARDLY_EVER : 0;
        double total = share + rest;
        rest += profile.getNotRecordedProbability();
        List<JavaTypeProfile.ProfiledType> kept = new ArrayList<>();
        for (JavaTypeProfile.ProfiledType seen : programs) {
            if (seen.getProbability() < RARE * share && programs.size() > 2) {
                rest += seen.getProbability();
            } else {
                kept.add(
                        new JavaTypeProfile.ProfiledType(
                                seen.getType(), Math.min(1, seen.getProbability() / total)));
            }
        }
        return new JavaTypeProfile(
                profile.getNullSeen(),
                Math.min(1, rest / total),
                kept.toArray(new JavaTypeProfile.ProfiledType[0]));
    }

    private static boolean isTheCompilers(ResolvedJavaType type) {
        return StockPlugins.isTheCompilers(type) || type.getName().startsWith("Ljdk/vm/ci/");
    }
}
