package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.aes.Mode;
import org.riscv.intrinsics.kernel.aes.sliced.SlicedBlock;
import org.riscv.intrinsics.kernel.aes.sliced.SlicedCbcEncrypt;
import org.riscv.intrinsics.kernel.aes.sliced.SlicedMode;
import org.riscv.intrinsics.kernel.aes.table.TableBlock;
import org.riscv.intrinsics.kernel.aes.table.TableCbcEncrypt;
import org.riscv.intrinsics.kernel.aes.zvk.ZvkGcm;
import org.riscv.intrinsics.kernel.aes.zvk.ZvknedBlock;
import org.riscv.intrinsics.kernel.aes.zvk.ZvknedCbcDecrypt;
import org.riscv.intrinsics.kernel.aes.zvk.ZvknedCbcEncrypt;
import org.riscv.intrinsics.kernel.aes.zvk.ZvknedCtr;
import org.riscv.intrinsics.kernel.aes.zvk.ZvknedEcb;
import org.riscv.intrinsics.kernel.chacha20.ScalarChaCha20;
import org.riscv.intrinsics.kernel.chacha20.ScalarKeyStream;
import org.riscv.intrinsics.kernel.chacha20.ScalarXor;
import org.riscv.intrinsics.kernel.chacha20.VectorChaCha20;
import org.riscv.intrinsics.kernel.chacha20.VectorKeyStream;
import org.riscv.intrinsics.kernel.chacha20.VectorXor;
import org.riscv.intrinsics.kernel.checksum.Adler32Scalar;
import org.riscv.intrinsics.kernel.checksum.Adler32Vector;
import org.riscv.intrinsics.kernel.checksum.Crc;
import org.riscv.intrinsics.kernel.checksum.Crc32Byte;
import org.riscv.intrinsics.kernel.checksum.CrcScalar;
import org.riscv.intrinsics.kernel.checksum.CrcVector;
import org.riscv.intrinsics.kernel.checksum.CrcZbc;
import org.riscv.intrinsics.kernel.checksum.CrcZvbc;
import org.riscv.intrinsics.kernel.ghash.ScalarGhash;
import org.riscv.intrinsics.kernel.ghash.ZbcGhash;
import org.riscv.intrinsics.kernel.ghash.ZvbcGhash;
import org.riscv.intrinsics.kernel.ghash.ZvkgGhash;
import org.riscv.intrinsics.kernel.poly1305.ScalarPoly1305;
import org.riscv.intrinsics.kernel.poly1305.VectorPoly1305;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Every kernel, and the choice among them for a CPU. */
public final class Catalog {
    private Catalog() {}

    /**
     * The kernels of a contract, fastest first: a CPU gets the first that runs on it, and that the
     * {@link AesPolicy} allows.
     */
    public static List<Kernel> of(Contract contract) {
        return switch (contract) {
            case CRC32 ->
                    List.of(
                            new CrcZvbc(Crc.CRC32),
                            new CrcZbc(Crc.CRC32),
                            new CrcVector(Crc.CRC32),
                            new CrcScalar(Crc.CRC32));

            case CRC32_BYTE -> List.of(new Crc32Byte());

            case CRC32C ->
                    List.of(
                            new CrcZvbc(Crc.CRC32C),
                            new CrcZbc(Crc.CRC32C),
                            new CrcVector(Crc.CRC32C),
                            new CrcScalar(Crc.CRC32C));

            case ADLER32 -> List.of(new Adler32Vector(), new Adler32Scalar());

            case CHACHA20_XOR -> List.of(new VectorChaCha20(), new ScalarChaCha20());

            case CHACHA20_KEY_STREAM -> List.of(new VectorKeyStream(), new ScalarKeyStream());

            case XOR_BYTES -> List.of(new VectorXor(), new ScalarXor());

            case POLY1305 -> List.of(new VectorPoly1305(), new ScalarPoly1305());

            case AES_ENCRYPT_BLOCK ->
                    List.of(ZvknedBlock.encrypt(), TableBlock.encrypt(), SlicedBlock.encrypt());

            case AES_DECRYPT_BLOCK ->
                    List.of(
                            ZvknedBlock.decrypt(),
                            TableBlock.decryptWithInverseKeys(),
                            TableBlock.decrypt(),
                            SlicedBlock.decrypt());

            case AES_ECB_ENCRYPT ->
                    List.of(
                            ZvknedEcb.encrypt(),
                            SlicedMode.vector(Mode.ECB_ENCRYPT),
                            SlicedMode.scalar(Mode.ECB_ENCRYPT));

            case AES_ECB_DECRYPT ->
                    List.of(
                            ZvknedEcb.decrypt(),
                            SlicedMode.vector(Mode.ECB_DECRYPT),
                            SlicedMode.scalar(Mode.ECB_DECRYPT));

            case AES_CBC_ENCRYPT ->
                    List.of(new ZvknedCbcEncrypt(), new TableCbcEncrypt(), new SlicedCbcEncrypt());

            case AES_CBC_DECRYPT ->
                    List.of(
                            new ZvknedCbcDecrypt(),
                            SlicedMode.vector(Mode.CBC_DECRYPT),
                            SlicedMode.scalar(Mode.CBC_DECRYPT));

            case AES_CTR ->
                    List.of(
                            new ZvknedCtr(),
                            SlicedMode.vector(Mode.CTR),
                            SlicedMode.scalar(Mode.CTR));

            case GHASH ->
                    List.of(new ZvkgGhash(), new ZbcGhash(), new ZvbcGhash(), new ScalarGhash());

            case AES_GCM_ENCRYPT -> List.of(ZvkGcm.encrypt());

            case AES_GCM_DECRYPT -> List.of(ZvkGcm.decrypt());
        };
    }

    public static List<Kernel> all() {
        List<Kernel> kernels = new ArrayList<>();
        for (Contract contract : Contract.values()) {
            kernels.addAll(of(contract));
        }
        return kernels;
    }

    /** The best kernel for this CPU. */
    public static Optional<Kernel> pick(Contract contract, Cpu cpu) {
        return pick(contract, cpu, EnumSet.allOf(KeySchedule.class));
    }

    /**
     * The best kernel for this CPU among those that read a key schedule that the caller can supply.
     */
    public static Optional<Kernel> pick(Contract contract, Cpu cpu, Set<KeySchedule> schedules) {
        return pick(contract, cpu, schedules, AesPolicy.current());
    }

    static Optional<Kernel> pick(
            Contract contract, Cpu cpu, Set<KeySchedule> schedules, AesPolicy policy) {
        for (Kernel kernel : of(contract)) {
            if (kernel.runsOn(cpu)
                    && policy.allows(kernel)
                    && schedules.contains(kernel.keySchedule())) {
                return Optional.of(kernel);
            }
        }
        return Optional.empty();
    }
}
