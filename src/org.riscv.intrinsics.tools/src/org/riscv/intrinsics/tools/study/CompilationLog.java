package org.riscv.intrinsics.tools.study;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.tools.report.data.Reach;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads what {@code -XX:+LogCompilation} tells of intrinsics. The log is XML with an element to a
 * line, but a JVM that ends during a compilation leaves it ill-formed, so it is read by lines.
 */
final class CompilationLog {
    private static final Pattern ELEMENT =
            Pattern.compile(
                    "<(start_compile_thread|klass|method|/?parse|call|intrinsic|inline_success)["
                            + " >]");
    private static final Pattern ATTRIBUTE = Pattern.compile(" (\\w+)='([^']*)'");

    /** The Java method behind each intrinsic, as class, name and number of arguments. */
    private static final Map<String, Intrinsic> METHODS =
            Stream.of(Intrinsic.values())
                    .collect(Collectors.toMap(CompilationLog::method, one -> one));

    private record Method(@Nullable String intrinsic, boolean ran) {}

    private static final Method UNKNOWN = new Method(null, false);

    private final Set<String> applied = new HashSet<>();
    private final Set<String> ran = new HashSet<>();
    private final Set<String> calledFromC2 = new HashSet<>();

    private final Map<String, String> classes = new HashMap<>();
    private final Map<String, Method> methods = new HashMap<>();
    private final List<Method> parsing = new ArrayList<>();
    private Method callee = UNKNOWN;
    private boolean inC2;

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
            return Reach.State.NOT_REACHED;
        }
        return calledFromC2.contains(intrinsic) ? Reach.State.NOT_ON : Reach.State.COLD;
    }

    private void accept(String line) {
        Matcher element = ELEMENT.matcher(line);
        if (!element.lookingAt()) {
            return;
        }
        Map<String, String> attributes = new HashMap<>();
        ATTRIBUTE
                .matcher(line)
                .results()
                .forEach(one -> attributes.put(one.group(1), one.group(2)));
        Function<String, String> get = name -> attributes.getOrDefault(name, "");
        switch (element.group(1)) {
            case "start_compile_thread" -> inC2 = get.apply("name").startsWith("C2");
            case "klass" ->
                    classes.put(get.apply("id"), get.apply("name").replaceAll(".*[./]", ""));
            case "method" -> define(get);
            case "parse" -> parsing.add(methods.getOrDefault(get.apply("method"), UNKNOWN));
            case "/parse" ->
                    parsing.subList(Math.max(0, parsing.size() - 1), parsing.size()).clear();
            case "call" -> call(methods.getOrDefault(get.apply("method"), UNKNOWN));
            case "intrinsic" -> applied.add(get.apply("id"));
            default -> inlinedByC1(get.apply("reason"));
        }
    }

    private void define(Function<String, String> get) {
        String arguments = get.apply("arguments");
        Intrinsic intrinsic =
                METHODS.get(
                        classes.get(get.apply("holder"))
                                + "."
                                + get.apply("name")
                                + "/"
                                + (arguments.isEmpty() ? 0 : arguments.split(" ").length));
        // The count of invocations is 1 for a method that never ran.
        boolean hasRun = !Set.of("", "0", "1").contains(get.apply("iicount"));
        methods.put(
                get.apply("id"),
                new Method(intrinsic == null ? null : intrinsic.hotSpotName(), hasRun));
        if (intrinsic != null && hasRun) {
            ran.add(intrinsic.hotSpotName());
        }
    }

    private void call(Method method) {
        callee = method;
        if (inC2 && method.intrinsic() != null) {
            calledFromC2.add(method.intrinsic());
        }
    }

    /** C1 compiles branches that never ran too, so the caller must be known to have run. */
    private void inlinedByC1(String reason) {
        if (reason.equals("intrinsic")
                && callee.intrinsic() != null
                && !parsing.isEmpty()
                && parsing.getLast().ran()) {
            applied.add(callee.intrinsic());
        }
    }

    private static String method(Intrinsic intrinsic) {
        return switch (intrinsic) {
            case CRC32_BYTE -> "CRC32.update/2";
            case CRC32_ARRAY -> "CRC32.updateBytes0/4";
            case CRC32_BUFFER -> "CRC32.updateByteBuffer0/4";
            case CRC32C_ARRAY -> "CRC32C.updateBytes/4";
            case CRC32C_BUFFER -> "CRC32C.updateDirectByteBuffer/4";
            case ADLER32_ARRAY -> "Adler32.updateBytes/4";
            case ADLER32_BUFFER -> "Adler32.updateByteBuffer/4";
            case CHACHA20 -> "ChaCha20Cipher.implChaCha20Block/2";
            case POLY1305 -> "Poly1305.processMultipleBlocks/5";
            case AES_ENCRYPT_BLOCK -> "AESCrypt.implEncryptBlock/4";
            case AES_DECRYPT_BLOCK -> "AESCrypt.implDecryptBlock/4";
            case AES_ECB_ENCRYPT -> "ElectronicCodeBook.implECBEncrypt/5";
            case AES_ECB_DECRYPT -> "ElectronicCodeBook.implECBDecrypt/5";
            case AES_CBC_ENCRYPT -> "CipherBlockChaining.implEncrypt/5";
            case AES_CBC_DECRYPT -> "CipherBlockChaining.implDecrypt/5";
            case AES_CTR -> "CounterMode.implCrypt/5";
            case GHASH -> "GHASH.processBlocks/5";
            case AES_GCM -> "GaloisCounterMode.implGCMCrypt0/9";
        };
    }
}
