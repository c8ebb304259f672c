package org.riscv.intrinsics.tools.study;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.tools.report.data.Reach;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads what {@code -XX:+LogCompilation} tells of intrinsics. The log is XML with an element to a
 * line, but a JVM that ends during a compilation leaves it ill-formed, so it is read by lines.
 */
final class CompilationLog {
    private static final Pattern ELEMENT =
            Pattern.compile("<(start_compile_thread|task|klass|method|/?parse|call|intrinsic)[ >]");
    private static final Pattern ATTRIBUTE = Pattern.compile(" (\\w+)='([^']*)'");

    /** The Java method behind each intrinsic, as class, name and number of arguments. */
    private static final Map<String, String> METHODS = new HashMap<>();

    /**
     * The interpreter has some intrinsics too. It logs nothing and counts no invocation, so its use
     * shows in this: a caller ran, but none of the methods that it calls did.
     */
    private static final Map<String, Set<String>> INTERPRETED = new HashMap<>();

    private static final Set<String> EAGER = new TreeSet<>();

    static {
        for (Intrinsic intrinsic : Catalog.intrinsicsOfAnyJdk()) {
            METHODS.putIfAbsent(logName(intrinsic.binding().method()), intrinsic.hotSpotName());
            for (JdkMethod caller : intrinsic.interpretedCallers()) {
                INTERPRETED
                        .computeIfAbsent(logName(caller), unused -> new HashSet<>())
                        .add(intrinsic.hotSpotName());
                EAGER.add(caller.className() + "::" + caller.name());
            }
        }
    }

    private record Method(String name, boolean ran) {
        Optional<String> intrinsic() {
            return Optional.ofNullable(METHODS.get(name));
        }
    }

    private static final Method UNKNOWN = new Method("", false);

    private final Set<String> applied = new HashSet<>();
    private final Set<String> ran = new HashSet<>();
    private final Set<String> unsure = new HashSet<>();
    private final Set<String> decided = new HashSet<>();
    private final Set<String> calledFromC2 = new HashSet<>();

    private final Map<String, String> classes = new HashMap<>();
    private final Map<String, Method> methods = new HashMap<>();
    private final List<Method> parsing = new ArrayList<>();

    private boolean inC2;

    /** The JVM's options. They have those callers compiled after a few calls, so that they show. */
    static List<String> flags(Path file) {
        List<String> flags =
                new ArrayList<>(
                        List.of(
                                "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:+LogCompilation",
                                "-XX:LogFile=" + file,
                                "-XX:CompileCommand=quiet"));
        for (String caller : EAGER) {
            String option = "-XX:CompileCommand=option," + caller;
            flags.add(option + ",double,CompileThresholdScaling,0.015");
            flags.add(option + ",bool,BackgroundCompilation,false");
        }
        return flags;
    }

    /** Adds one JVM's log. */
    void read(Path file) throws IOException {
        try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
            lines.forEach(this::accept);
        }
    }

    Reach.State state(String intrinsic) {
        if (applied.contains(intrinsic)) {
            return Reach.State.USED;
        }
        if (!Group.ours().contains(intrinsic)) {
            return Reach.State.NOT_USED;
        }
        if (!ran.contains(intrinsic)) {
            return unsure.contains(intrinsic) && !decided.contains(intrinsic)
                    ? Reach.State.PERHAPS_USED
                    : Reach.State.NOT_REACHED;
        }
        return calledFromC2.contains(intrinsic) ? Reach.State.NOT_ON : Reach.State.COLD;
    }

    private void accept(String line) {
        Matcher element = ELEMENT.matcher(line);
        if (!element.lookingAt()) {
            return;
        }
        Map<String, String> attributes = new HashMap<>();
        for (Matcher attribute = ATTRIBUTE.matcher(line); attribute.find(); ) {
            attributes.put(attribute.group(1), attribute.group(2));
        }
        Function<String, String> get = name -> attributes.getOrDefault(name, "");
        switch (element.group(1)) {
            case "start_compile_thread" -> inC2 = get.apply("name").startsWith("C2");
            case "klass" ->
                    classes.put(get.apply("id"), get.apply("name").replaceAll(".*[./]", ""));
            case "method" -> define(get);
            case "task" -> parsing.clear();
            case "parse" -> parse(methods.getOrDefault(get.apply("method"), UNKNOWN));
            case "/parse" ->
                    parsing.subList(Math.max(0, parsing.size() - 1), parsing.size()).clear();
            case "call" -> call(methods.getOrDefault(get.apply("method"), UNKNOWN));
            default -> applied.add(get.apply("id"));
        }
    }

    private void define(Function<String, String> get) {
        String arguments = get.apply("arguments");
        int count = arguments.isEmpty() ? 0 : arguments.split(" ").length;
        String name = classes.get(get.apply("holder")) + "." + get.apply("name") + "/" + count;
        // The count of invocations is 1 for a method that never ran, and for all in a JVM without
        // C2.
        boolean counted = !Set.of("", "0", "1").contains(get.apply("iicount"));
        methods.put(get.apply("id"), noted(name, counted || !get.apply("compile_id").isEmpty()));
    }

    /** The outermost method is compiled because it ran; one that is inlined need not have. */
    private void parse(Method method) {
        parsing.add(parsing.isEmpty() ? noted(method.name(), true) : method);
    }

    private Method noted(String name, boolean hasRun) {
        Method method = new Method(name, hasRun);
        if (hasRun) {
            method.intrinsic().ifPresent(ran::add);
        }
        return method;
    }

    private void call(Method callee) {
        Method caller = parsing.isEmpty() ? UNKNOWN : parsing.getLast();
        if (inC2) {
            callee.intrinsic().ifPresent(calledFromC2::add);
        }
        Set<String> choices = INTERPRETED.getOrDefault(caller.name(), Set.of());
        if (choices.size() > 1 && (inC2 || callee.ran()) && callee.intrinsic().isPresent()) {
            // C2 compiles only the branches that were taken, where C1 compiles all.
            decided.addAll(choices);
        } else if (caller.ran() && !callee.ran()) {
            callee.intrinsic()
                    .filter(choices::contains)
                    .ifPresent(choices.size() == 1 ? applied::add : unsure::add);
        }
    }

    private static String logName(JdkMethod method) {
        int count = method.parameters().size() - (method.isStatic() ? 0 : 1);
        return method.className().replaceAll(".*\\.", "") + "." + method.name() + "/" + count;
    }
}
