package org.riscv.intrinsics.hotspot;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Jdk;

import java.util.List;
import java.util.Map;

/** HotSpot's code cache, where crash logs and profilers show code by name. */
public final class CodeCache {
    private static final String CREATE_BLOB =
            Jdk.RUNNING == Jdk.OLDEST
                    ? "_ZN10BufferBlob6createEPKci"
                    : "_ZN10BufferBlob6createEPKcj";

    /** What it needs besides {@link VmStructs#SYMBOLS}. */
    public static final List<String> SYMBOLS = List.of(CREATE_BLOB);

    /** More than a {@code BufferBlob}'s header, so that its layout need not be known. */
    private static final int BLOB_HEADER_BOUND = 512;

    private final long createBlob;
    private final long frameSizeOffset;

    public CodeCache(Map<String, ElfSymbols.Symbol> symbols) throws Declined {
        ElfSymbols.Symbol create = symbols.get(CREATE_BLOB);
        if (create == null) {
            throw new Declined("libjvm.so has no symbol " + CREATE_BLOB);
        }
        createBlob = create.address();
        frameSizeOffset = new VmStructs(symbols).offsetOf("CodeBlob", "_frame_size", "int");
    }

    /**
     * Copies a function into it for good. A stack walk needs the size of its frame to find its
     * caller, because C2 keeps no frame pointer.
     */
    public long place(String name, byte[] code, int frameBytes) throws Declined {
        long blob =
                Native.call(
                        createBlob,
                        Native.text(name),
                        BLOB_HEADER_BOUND + Table.ALIGNMENT + code.length);
        if (blob == 0) {
            throw new Declined("the code cache is full");
        }
        UNSAFE.putInt(blob + frameSizeOffset, frameBytes / Long.BYTES);
        long entry = (blob + BLOB_HEADER_BOUND + Table.ALIGNMENT - 1) & -Table.ALIGNMENT;
        Native.writeCode(entry, code);
        return entry;
    }
}
