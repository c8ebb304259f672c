package org.riscv.intrinsics.graal.backend;

import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * Linked, position-independent code to be placed inside a method. It takes its arguments in a0 and
 * up, makes no call, and ends by running past its last instruction.
 */
public final class MachineCode {
    private final String name;
    private final byte[] bytes;
    private final List<XReg> written;
    private final int scratchBytes;
    private final boolean returnsInt;

    /**
     * Describes the code.
     *
     * @param written the integer registers that it overwrites, all of them from {@link
     *     RegisterPool}
     * @param scratchBytes how much memory it uses from sp up
     * @param returnsInt whether it leaves an int in a0
     */
    public MachineCode(
            String name, Binary binary, List<XReg> written, int scratchBytes, boolean returnsInt) {
        for (XReg register : written) {
            if (!RegisterPool.isAvailable(register)) {
                throw new AssemblyException(
                        name + " overwrites " + register + ", which is reserved");
            }
        }
        this.name = name;
        this.bytes = binary.bytes();
        this.written = List.copyOf(written);
        this.scratchBytes = scratchBytes;
        this.returnsInt = returnsInt;
    }

    public boolean returnsInt() {
        return returnsInt;
    }

    List<XReg> written() {
        return written;
    }

    int scratchBytes() {
        return scratchBytes;
    }

    void copyTo(CodeBuffer buffer) {
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        while (words.hasRemaining()) {
            buffer.emitInt(words.getInt());
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
