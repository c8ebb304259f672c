package org.riscv.intrinsics.c2;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A class file's methods, as far as is known without decoding them, which would slow the start. */
final class ClassOutline {
    private static final int MAJOR_VERSION = 7;
    private static final int METHOD_REFERENCE = 10;

    private final ClassReader reader;
    private final byte version;
    private final char[] text;
    private final Map<String, Method> methods = new HashMap<>();

    /** One method, whose code starts so far into the file. */
    record Method(int modifiers, int locals, int codeStart, int codeLength) {}

    /** ASM refuses a version that is newer than itself, so it is shown an old one. */
    ClassOutline(byte[] file) {
        version = file[MAJOR_VERSION];
        file[MAJOR_VERSION] = Opcodes.V21;
        reader = new ClassReader(file);
        text = new char[reader.getMaxStringLength()];
        int interfaces = reader.header + 6;
        readMembers(readMembers(interfaces + 2 + 2 * reader.readUnsignedShort(interfaces)));
    }

    /** Reads the fields or the methods, as in JVMS 4.5 to 4.7, and gives where they end. */
    private int readMembers(int start) {
        int at = start + 2;
        for (int left = reader.readUnsignedShort(start); left > 0; left--) {
            String key = nameAndType(at + 2);
            Method method = new Method(reader.readUnsignedShort(at), 0, 0, 0);
            int attributes = reader.readUnsignedShort(at + 6);
            for (at += 8; attributes > 0; attributes--) {
                if (reader.readUTF8(at, text).equals("Code")) {
                    method =
                            new Method(
                                    method.modifiers(),
                                    reader.readUnsignedShort(at + 8),
                                    at + 14,
                                    reader.readInt(at + 10));
                }
                at += 6 + reader.readInt(at + 2);
            }
            methods.put(key, method);
        }
        return at;
    }

    private String nameAndType(int at) {
        return reader.readUTF8(at, text) + reader.readUTF8(at + 2, text);
    }

    ClassReader reader() {
        return reader;
    }

    byte[] withOwnVersion(byte[] rewritten) {
        rewritten[MAJOR_VERSION] = version;
        return rewritten;
    }

    /** By its name and descriptor. */
    @Nullable Method method(String key) {
        return methods.get(key);
    }

    /** The entries of the constant pool by which it calls methods of its own. */
    Set<Integer> referencesTo(Set<String> keys) {
        Set<Integer> entries = new HashSet<>();
        for (int entry = 1; entry < reader.getItemCount() && !keys.isEmpty(); entry++) {
            int at = reader.getItem(entry);
            if (at > 0
                    && reader.readByte(at - 1) == METHOD_REFERENCE
                    && reader.readUnsignedShort(at) == reader.readUnsignedShort(reader.header + 2)
                    && keys.contains(
                            nameAndType(reader.getItem(reader.readUnsignedShort(at + 2))))) {
                entries.add(entry);
            }
        }
        return entries;
    }

    /** Bytes that only look like such a call cost nothing but time. */
    boolean mayCall(Method method, Set<Integer> entries) {
        int end = entries.isEmpty() ? 0 : method.codeStart() + method.codeLength() - 2;
        for (int at = method.codeStart(); at < end; at++) {
            int opcode = reader.readByte(at);
            if (opcode >= Opcodes.INVOKEVIRTUAL
                    && opcode <= Opcodes.INVOKESTATIC
                    && entries.contains(reader.readUnsignedShort(at + 1))) {
                return true;
            }
        }
        return false;
    }
}
