package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.core.CompilationPrinter;
import jdk.graal.compiler.core.common.CompilationIdentifier;
import jdk.graal.compiler.debug.DebugContext;
import jdk.graal.compiler.debug.DebugDumpScope;
import jdk.graal.compiler.hotspot.HotSpotCompilationIdentifier;
import jdk.graal.compiler.hotspot.HotSpotGraalCompiler;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.options.OptionValues;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;

import org.riscv.intrinsics.graal.backend.RiscvConfiguration;

/**
 * Compiles a hook to its fast path alone, by Graal's economy phases. That takes no profile and none
 * of Graal's snippets, which are slow to set up.
 */
record FastPathCompiler(HotSpotGraalCompiler compiler) {
    InstalledCode compile(HookPlugin plugin, HotSpotCompilationRequest request) {
        HotSpotGraalRuntimeProvider runtime = compiler.getGraalRuntime();
        OptionValues options = runtime.getOptions();
        HotSpotResolvedJavaMethod method = request.getMethod();
        CompilationIdentifier id = new HotSpotCompilationIdentifier(request);
        CompilationPrinter printer =
                CompilationPrinter.begin(options, id, method, request.getEntryBCI());
        try (DebugContext debug =
                runtime.openDebugContext(
                        options,
                        id,
                        method,
                        compiler.getDebugHandlersFactories(),
                        DebugContext.getDefaultLogStream())) {
            try (DebugContext.Activation scope = debug.activate();
                    DebugContext.Scope inner =
                            debug.scope(
                                    "Compiling",
                                    new DebugDumpScope(Integer.toString(request.getId()), true))) {
                StructuredGraph graph =
                        new StructuredGraph.Builder(
                                        options, debug, StructuredGraph.AllowAssumptions.NO)
                                .method(method)
                                .compilationId(id)
                                .profileProvider(null)
                                .build();
                new MethodEntry(graph, runtime.getHostProviders()).fill(plugin);
                CompilationResult result = RiscvConfiguration.compileQuickly(runtime, graph);
                InstalledCode code =
                        runtime.getHostBackend()
                                .createInstalledCode(debug, method, request, result, null, true);
                printer.finish(result, code);
                return code;
            } catch (Throwable e) {
                throw debug.handle(e);
            }
        }
    }
}
