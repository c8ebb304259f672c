package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.kernel.Catalog;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KeySchedule;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/**
 * HotSpot's stubs, with the C signatures that {@code library_call.cpp} calls them by. A parameter
 * that has the name of a contract's argument is that argument.
 */
public enum Stub {
    CRC32(
            "updateBytesCRC32",
            Contract.CRC32,
            "crc data length",
            Intrinsic.CRC32_ARRAY,
            Intrinsic.CRC32_BUFFER),
    CRC32C(
            "updateBytesCRC32C",
            Contract.CRC32C,
            "crc data length table",
            Intrinsic.CRC32C_ARRAY,
            Intrinsic.CRC32C_BUFFER),
    ADLER32(
            "updateBytesAdler32",
            Contract.ADLER32,
            "adler data length",
            Intrinsic.ADLER32_ARRAY,
            Intrinsic.ADLER32_BUFFER),
    CHACHA20("chacha20Block", Contract.CHACHA20_KEY_STREAM, "state keyStream", Intrinsic.CHACHA20),
    POLY1305(
            "poly1305_processBlocks",
            Contract.POLY1305,
            "data length accumulator r",
            Intrinsic.POLY1305),
    AES_ENCRYPT_BLOCK(
            "aescrypt_encryptBlock",
            Contract.AES_ENCRYPT_BLOCK,
            "in out key",
            Intrinsic.AES_ENCRYPT_BLOCK),
    AES_DECRYPT_BLOCK(
            "aescrypt_decryptBlock",
            Contract.AES_DECRYPT_BLOCK,
            "in out key",
            Intrinsic.AES_DECRYPT_BLOCK),
    ECB_ENCRYPT(
            "electronicCodeBook_encryptAESCrypt",
            Contract.AES_ECB_ENCRYPT,
            "in out key length",
            Intrinsic.AES_ECB_ENCRYPT),
    ECB_DECRYPT(
            "electronicCodeBook_decryptAESCrypt",
            Contract.AES_ECB_DECRYPT,
            "in out key length",
            Intrinsic.AES_ECB_DECRYPT),
    CBC_ENCRYPT(
            "cipherBlockChaining_encryptAESCrypt",
            Contract.AES_CBC_ENCRYPT,
            "in out key chain length",
            Intrinsic.AES_CBC_ENCRYPT),
    CBC_DECRYPT(
            "cipherBlockChaining_decryptAESCrypt",
            Contract.AES_CBC_DECRYPT,
            "in out key chain length",
            Intrinsic.AES_CBC_DECRYPT),
    CTR(
            "counterMode_AESCrypt",
            Contract.AES_CTR,
            "in out key counter length keyStream used",
            Intrinsic.AES_CTR),
    GHASH("ghash_processBlocks", Contract.GHASH, "hash subkeys data blocks", Intrinsic.GHASH),
    GCM(
            "galoisCounterMode_AESCrypt",
            Contract.AES_GCM_ENCRYPT,
            "in length ciphertext out key hash subkeys counter",
            Intrinsic.AES_GCM);

    private final String routine;
    private final Contract contract;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> parameters;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Intrinsic> intrinsics;

    Stub(String routine, Contract contract, String parameters, Intrinsic... intrinsics) {
        this.routine = routine;
        this.contract = contract;
        this.parameters = List.of(parameters.split(" ", -1));
        this.intrinsics = List.of(intrinsics);
    }

    /** The accessor in {@code StubRoutines}. Its field has the same name after an underscore. */
    public String routine() {
        return routine;
    }

    /** The intrinsics that call it. They share one flag. */
    public List<Intrinsic> intrinsics() {
        return intrinsics;
    }

    public String flag() {
        return intrinsics.getFirst().flag();
    }

    /** The contracts of the kernels inside it: one, or for GCM one each way. */
    public List<Contract> contracts() {
        return this == GCM ? List.of(contract, Contract.AES_GCM_DECRYPT) : List.of(contract);
    }

    /** The names of its C parameters, in a0 and up. */
    public List<String> parameters() {
        return parameters;
    }

    /** Whether its data may be a direct buffer's, whose memory can go away. */
    public boolean readsOffHeap() {
        for (Intrinsic intrinsic : intrinsics) {
            for (Source source : Binding.of(intrinsic).sources()) {
                if (source.kind() == Source.Kind.ADDRESS) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether it returns the number of bytes that it has done, as the AES modes do. */
    public boolean returnsLength() {
        return intrinsics.getFirst().isAes() && parameters().contains("length");
    }

    /**
     * The kernels that this CPU picks, one for each contract, or none. C2 passes only the forward
     * key schedule on riscv64.
     */
    public List<Kernel> kernels(Cpu cpu) {
        List<Kernel> kernels = new ArrayList<>();
        for (Contract wanted : contracts()) {
            Optional<Kernel> kernel = Catalog.pick(wanted, cpu, EnumSet.of(KeySchedule.FORWARD));
            if (kernel.isEmpty()) {
                return List.of();
            }
            kernels.add(kernel.get());
        }
        return List.copyOf(kernels);
    }

    /** The complete function, around the kernels that this CPU picks. */
    public Code generate(Cpu cpu) {
        return generate(cpu, kernels(cpu));
    }

    /** The complete function, around one kernel for each of {@link #contracts}. */
    public Code generate(Cpu cpu, List<Kernel> kernels) {
        return new StubAdapter(this, cpu, kernels).function(null).code();
    }
}
