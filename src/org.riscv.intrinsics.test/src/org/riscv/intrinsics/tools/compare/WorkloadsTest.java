package org.riscv.intrinsics.tools.compare;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.apache.commons.lang3.ArrayUtils;
import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.lab.Workload;

import java.util.Arrays;
import java.util.List;

/** Every operation, on the host. Poly1305 needs an opened JDK; CompareCommandTest runs it. */
public class WorkloadsTest {
    private static final int[] SIZES = {64, 1400};
    private static final List<Operation> OPERATIONS =
            Operations.all().stream().filter(o -> !o.name().equals("poly1305")).toList();

    @Test
    public void namesAreUnique() {
        List<String> names = Operations.all().stream().map(Operation::name).toList();
        assertEquals(names, names.stream().distinct().toList());
    }

    @Test
    public void theyNameOnlyIntrinsicsThatExistAndPeersOnlyOperationsThatDo() {
        List<String> known = Catalog.intrinsics().stream().map(Intrinsic::hotSpotName).toList();
        for (Operation operation : Operations.all()) {
            assertFalse(operation.name(), operation.parts().isEmpty());
            operation.parts().forEach(part -> assertTrue(part.toString(), known.containsAll(part)));
            assertTrue(operation.name(), known.containsAll(operation.bypassed()));
        }
        for (Contract contract : Catalog.contracts()) {
            Reference.of(contract)
                    .operation(192)
                    .ifPresent(name -> assertEquals(1, Plan.operationsNamed(name).size()));
        }
    }

    @Test
    public void equalCallsGiveEqualOutputAndOthersDoNot() throws Throwable {
        for (Operation operation : OPERATIONS) {
            byte[] output = output(operation, 64, 1400);
            assertArrayEquals(operation.name(), output, output(operation, 64, 1400));
            if (operation.shape() == Operation.Shape.CALL) {
                assertTrue(operation.name(), output.length >= 32);
            } else {
                assertFalse(operation.name(), Arrays.equals(output, output(operation, 64, 64)));
            }
        }
    }

    @Test
    public void directBuffersGiveWhatArraysGive() throws Throwable {
        for (Operation direct :
                OPERATIONS.stream().filter(o -> o.name().endsWith("-direct")).toList()) {
            String name = direct.name().replace("-direct", "");
            Operation heap = OPERATIONS.stream().filter(o -> o.name().equals(name)).findAny().get();
            assertArrayEquals(name, output(heap, SIZES), output(direct, SIZES));
        }
    }

    private static byte[] output(Operation operation, int... calls) throws Throwable {
        Workload workload = operation.workload(SIZES);
        for (int size : calls) {
            workload.call().measured(size);
        }
        return ArrayUtils.addAll(workload.output().get(), workload.ending().get());
    }
}
