package org.riscv.intrinsics.algorithm.loops.graal;

import org.riscv.intrinsics.algorithm.loops.Loop;
import org.riscv.intrinsics.graal.plugins.PluginSet;

import java.util.function.Consumer;

/** Which snippet stands for which of the JDK's methods. */
public final class JavaLoopsPlugins implements Consumer<PluginSet> {
    private static final String LATIN1 = "java.lang.StringLatin1";
    private static final String UTF16 = "java.lang.StringUTF16";
    private static final String CODING = "java.lang.StringCoding";
    private static final String ARRAYS = "jdk.internal.util.ArraysSupport";
    private static final String HASH = "_vectorizedHashCode";

    /**
     * HotSpot's name, the JDK's class and method, and the snippet, which has the same signature.
     */
    private static final String[][] METHODS = {
        {"_equalsL", LATIN1, "equals", "same"},
        {"_compareToL", LATIN1, "compareTo", "compareLatin1"},
        {"_compareToU", UTF16, "compareTo", "compareUtf16"},
        {"_indexOfL_char", LATIN1, "indexOfChar", "indexOfByte"},
        {"_indexOfU_char", UTF16, "indexOfChar", "indexOfChar"},
        {"_indexOfIL", LATIN1, "indexOf", "indexOfLatin1"},
        {"_indexOfIU", UTF16, "indexOfUnsafe", "indexOfUtf16"},
        {"_inflateStringC", LATIN1, "inflate", "inflateToChars"},
        {"_inflateStringB", LATIN1, "inflate", "inflateToUtf16"},
        {"_compressStringC", UTF16, "compress", "compressChars"},
        {"_compressStringB", UTF16, "compress", "compressUtf16"},
        {"_countPositives", CODING, "countPositives", "countPositives"},
        {"_encodeByteISOArray", CODING, "implEncodeISOArray", "compressUtf16"},
        {"_encodeAsciiArray", CODING, "implEncodeAsciiArray", "compressToAscii"},
        {"_encodeISOArray", "sun.nio.cs.ISO_8859_1$Encoder", "implEncodeISOArray", "compressChars"},
        {"_vectorizedMismatch", ARRAYS, "vectorizedMismatch", "vectorizedMismatch"},
        {HASH, ARRAYS, "unsignedHashCode", "hashOfLatin1"},
        {HASH, ARRAYS, "utf16hashCode", "hashOfUtf16"},
        {HASH, ARRAYS, "hashCode", "hashOfBytes"},
        {HASH, ARRAYS, "hashCode", "hashOfChars"},
        {HASH, ARRAYS, "hashCode", "hashOfInts"},
    };

    @Override
    public void accept(PluginSet set) {
        for (String[] method : METHODS) {
            set.addSnippet(method[0], method[1], method[2], LoopSnippets.class, method[3]);
        }
        set.addKernel(LoopSnippets.class, "mismatch", Loop.MISMATCH);
        set.addKernel(LoopSnippets.class, "findByte", Loop.FIND_BYTE);
        set.addKernel(LoopSnippets.class, "findChar", Loop.FIND_CHAR);
        set.addKernel(LoopSnippets.class, "findNegative", Loop.FIND_NEGATIVE);
        set.addKernel(LoopSnippets.class, "inflate", Loop.INFLATE);
        set.addKernel(LoopSnippets.class, "compress", Loop.COMPRESS);
        set.addKernel(LoopSnippets.class, "hashLatin1", Loop.HASH_LATIN1);
        set.addKernel(LoopSnippets.class, "hashBytes", Loop.HASH_BYTES);
        set.addKernel(LoopSnippets.class, "hashChars", Loop.HASH_CHARS);
        set.addKernel(LoopSnippets.class, "hashInts", Loop.HASH_INTS);
    }
}
