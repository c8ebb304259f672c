package org.riscv.intrinsics.algorithm.aes;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.After;
import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.machine.Profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a CPU picks under each {@link AesPolicy}. */
public class PolicyTest {
    private static final Set<Contract> OPTIONAL = Set.of(Gcm.ENCRYPT, Gcm.DECRYPT);

    @After
    public void clearTheOption() {
        System.clearProperty("rvi.aes");
    }

    @Test
    public void byDefaultEveryCipherAndMacIsConstantTimeOnEveryCpu() {
        List<Cpu> cpus = new ArrayList<>(List.of(Cpu.parse("rv64gcv_zvl4096b")));
        Profile.all().forEach(profile -> cpus.add(profile.cpu()));
        for (Cpu cpu : cpus) {
            assertEquals(cpu.isa(), Set.of(), leaking(cpu));
        }
    }

    @Test
    public void tablesServeWhatIsSerialAndNeverDisplaceVectorCrypto() {
        System.setProperty("rvi.aes", "tables");
        for (String name : List.of("rv64gc", "k1")) {
            assertEquals(
                    Set.of(
                            "aes-encrypt-table",
                            "aes-decrypt-table",
                            "aes-decrypt-table-inverse",
                            "aes-cbc-encrypt-table"),
                    leaking(Profile.parse(name).cpu()));
        }
        assertEquals(Set.of(), leaking(Profile.parse("p670").cpu()));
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
    private static Set<String> leaking(Cpu cpu) {
        Set<String> names = new TreeSet<>();
        for (Contract contract :
                Catalog.contracts().stream().filter(Contract::hasSecrets).toList()) {
            for (boolean forStub : List.of(false, true)) {
                Optional<Kernel> picked = contract.pick(cpu, forStub);
                assertTrue(contract.name(), picked.isPresent() || OPTIONAL.contains(contract));
                picked.filter(kernel -> !kernel.isConstantTime())
                        .ifPresent(kernel -> names.add(kernel.name()));
            }
        }
        return names;
    }
}
