package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.c2.Stub;
import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.kernel.VectorBlocks;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A method of the JDK that C2 turns into a call of a stub, and that can be given any length. A stub
 * never polls for a safepoint, so the method gets a wrapper that cuts the input.
 *
 * @param owner the class, as a path
 * @param result what stands before the name in its declaration
 * @param parameters named for their roles: a running {@code sum}; offsets; and a {@code length}, an
 *     {@code end} or a number of {@code blocks}
 * @param firstArgument how its calls' arguments start, where it has an overload
 */
record ChunkedCall(
        String owner, String result, String name, String parameters, String firstArgument) {
    static final String SUFFIX = "InChunks";

    private static final String ARRAY = "int sum, byte[] data, int offset, int ";
    private static final String ADDRESS = "int sum, long address, int offset, int ";
    private static final String ECB =
            "byte[] in, int inOffset, int length, byte[] out, int outOffset";

    static List<ChunkedCall> of(List<ExportedStub> stubs) {
        return stubs.stream().flatMap(exported -> of(exported.stub())).toList();
    }

    private static Stream<ChunkedCall> of(Stub stub) {
        return switch (stub) {
            case CRC32 -> checksum("CRC32", "updateBytes0", "updateByteBuffer0", "length");
            case CRC32C -> checksum("CRC32C", "updateBytes", "updateDirectByteBuffer", "end");
            case ADLER32 -> checksum("Adler32", "updateBytes", "updateByteBuffer", "length");
            case ECB_ENCRYPT -> cipher("ElectronicCodeBook", "int", "implECBEncrypt", ECB, "");
            case ECB_DECRYPT -> cipher("ElectronicCodeBook", "int", "implECBDecrypt", ECB, "");
            case POLY1305 ->
                    cipher(
                            "Poly1305",
                            "void",
                            "processMultipleBlocks",
                            "byte[] data, int offset, int length, long[] accumulator, long[]"
                                    + " multiplier",
                            "input");
            case GHASH ->
                    cipher(
                            "GHASH",
                            "static void",
                            "processBlocks",
                            "byte[] data, int offset, int blocks, long[] hash, long[] subkeys",
                            "");
            case GCM ->
                    cipher(
                            "GaloisCounterMode",
                            "static int",
                            "implGCMCrypt0",
                            "byte[] in, int inOffset, int length, byte[] text, int textOffset,"
                                    + " byte[] out, int outOffset, GCTR counter, GHASH hash",
                            "");
            // The JDK cuts these itself, at 102,400 bytes.
            case CBC_ENCRYPT, CBC_DECRYPT, CTR -> Stream.empty();
            case CHACHA20, AES_ENCRYPT_BLOCK, AES_DECRYPT_BLOCK -> Stream.empty();
        };
    }

    private static Stream<ChunkedCall> checksum(
            String type, String ofArray, String ofAddress, String extent) {
        String owner = "java/util/zip/" + type;
        return Stream.of(
                new ChunkedCall(owner, "static int", ofArray, ARRAY + extent, ""),
                new ChunkedCall(owner, "static int", ofAddress, ADDRESS + extent, ""));
    }

    private static Stream<ChunkedCall> cipher(
            String type, String result, String name, String parameters, String firstArgument) {
        return Stream.of(
                new ChunkedCall(
                        "com/sun/crypto/provider/" + type,
                        result,
                        name,
                        parameters,
                        firstArgument));
    }

    List<String> parameterNames() {
        return Stream.of(parameters.split(", ", -1))
                .map(parameter -> parameter.substring(parameter.indexOf(' ') + 1))
                .toList();
    }

    /** The wrapper's Java source. */
    String wrapper() {
        List<String> names = parameterNames();
        int unit = names.contains("blocks") ? VectorBlocks.BLOCK_BYTES : 1;
        String left = names.contains("end") ? "end - offset" : unit == 1 ? "length" : "blocks";
        boolean chains = names.contains("sum");
        boolean counts = !chains && result.endsWith("int");

        List<String> lines = new ArrayList<>();
        lines.add(
                "// The step is not a constant, or C2 would count the loop and drop its safepoint"
                        + " poll.");
        lines.add("private %s %s%s(%s) {".formatted(result, name, SUFFIX, parameters));
        lines.add("    int left = " + left + ";");
        if (counts) {
            lines.add("    int done = 0;");
        }
        lines.add("    do {");
        lines.add("        int chunk = Math.min(left, " + Chunks.BYTES / unit + ");");
        lines.add("        " + (chains ? "sum = " : counts ? "done += " : "") + call() + ";");
        names.stream()
                .filter(each -> each.equals("offset") || each.endsWith("Offset"))
                .forEach(
                        each ->
                                lines.add(
                                        "        "
                                                + each
                                                + " += chunk"
                                                + (unit == 1 ? "" : " * " + unit)
                                                + ";"));
        lines.add("        left -= chunk;");
        lines.add("    } while (left > 0);");
        if (chains || counts) {
            lines.add("    return " + (chains ? "sum" : "done") + ";");
        }
        lines.add("}");
        return String.join("\n", lines);
    }

    private String call() {
        return parameterNames().stream()
                .map(
                        each ->
                                switch (each) {
                                    case "length", "blocks" -> "chunk";
                                    case "end" -> "offset + chunk";
                                    default -> each;
                                })
                .collect(joining(", ", name + "(", ")"));
    }
}
