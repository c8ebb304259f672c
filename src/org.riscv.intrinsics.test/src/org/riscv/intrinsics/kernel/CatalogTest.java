package org.riscv.intrinsics.kernel;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What the catalog picks under each {@link AesPolicy}. */
public class CatalogTest {
    private static final Set<Contract> CHECKSUMS =
            EnumSet.of(Contract.CRC32, Contract.CRC32_BYTE, Contract.CRC32C, Contract.ADLER32);
    private static final Set<Contract> OPTIONAL =
            EnumSet.of(Contract.AES_GCM_ENCRYPT, Contract.AES_GCM_DECRYPT);
    private static final List<Set<KeySchedule>> SCHEDULES =
            List.of(EnumSet.allOf(KeySchedule.class), EnumSet.of(KeySchedule.FORWARD));

    @Test
    public void byDefaultEveryCipherAndMacIsConstantTimeOnEveryCpu() {
        List<Cpu> cpus = new ArrayList<>(List.of(Cpu.parse("rv64gcv_zvl4096b")));
        Profile.all().forEach(profile -> cpus.add(profile.cpu()));
        for (Cpu cpu : cpus) {
            assertEquals(cpu.isa(), Set.of(), leaking(cpu, AesPolicy.current()));
        }
    }

    @Test
    public void tablesServeWhatIsSerialAndNeverDisplaceVectorCrypto() {
        for (String name : List.of("rv64gc", "k1")) {
            assertEquals(
                    Set.of(
                            "aes-encrypt-table",
                            "aes-decrypt-table",
                            "aes-decrypt-table-inverse",
                            "aes-cbc-encrypt-table"),
                    leaking(Profile.parse(name).cpu(), AesPolicy.TABLES));
        }
        assertEquals(Set.of(), leaking(Profile.parse("p670").cpu(), AesPolicy.TABLES));
    }

    @Test
    public void onlyItsExactNameAsksForTables() {
        assertEquals(AesPolicy.TABLES, AesPolicy.of("tables"));
        for (String name : List.of("tables", "constant-time")) {
            assertEquals(Optional.empty(), AesPolicy.complaint(name));
        }
        for (String bad : List.of("", "table", "TABLES")) {
            assertEquals(AesPolicy.CONSTANT_TIME, AesPolicy.of(bad));
            assertTrue(AesPolicy.complaint(bad).orElseThrow().contains("not '" + bad + "'"));
        }
    }

    /** The kernels that get secrets and are not constant-time. None may be missing. */
    private static Set<String> leaking(Cpu cpu, AesPolicy policy) {
        Set<String> names = new TreeSet<>();
        for (Contract contract : EnumSet.complementOf(EnumSet.copyOf(CHECKSUMS))) {
            for (Set<KeySchedule> schedules : SCHEDULES) {
                Optional<Kernel> picked = Catalog.pick(contract, cpu, schedules, policy);
                assertTrue(contract.name(), picked.isPresent() || OPTIONAL.contains(contract));
                picked.filter(kernel -> !kernel.isConstantTime())
                        .ifPresent(kernel -> names.add(kernel.name()));
            }
        }
        return names;
    }
}
