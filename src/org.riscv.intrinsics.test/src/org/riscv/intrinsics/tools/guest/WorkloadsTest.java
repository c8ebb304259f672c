package org.riscv.intrinsics.tools.guest;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import org.junit.Test;
import org.riscv.intrinsics.tools.guest.Operation.Algorithm;

import java.util.Arrays;
import java.util.List;

/** Every operation, on the host. Poly1305 needs an opened JDK; CompareCommandTest runs it. */
public class WorkloadsTest {
    private static final int[] SIZES = {64, 1400};
    private static final List<Operation> OPERATIONS =
            Operation.all().stream().filter(o -> o.algorithm() != Algorithm.POLY1305).toList();

    @Test
    public void namesAreUnique() {
        List<String> names = Operation.all().stream().map(Operation::name).toList();
        assertEquals(names, names.stream().distinct().toList());
    }

    @Test
    public void equalCallsGiveEqualOutputAndOthersDoNot() throws Throwable {
        for (Operation operation : OPERATIONS) {
            byte[] output = output(operation, 64, 1400);
            assertArrayEquals(operation.name(), output, output(operation, 64, 1400));
            assertFalse(operation.name(), Arrays.equals(output, output(operation, 64, 64)));
        }
    }

    @Test
    public void directBuffersGiveWhatArraysGive() throws Throwable {
        for (Operation direct : OPERATIONS.stream().filter(Operation::direct).toList()) {
            String name = direct.name().replace("-direct", "");
            Operation heap = OPERATIONS.stream().filter(o -> o.name().equals(name)).findAny().get();
            assertArrayEquals(name, output(heap, SIZES), output(direct, SIZES));
        }
    }

    private static byte[] output(Operation operation, int... calls) throws Throwable {
        Workload workload = Workloads.of(operation, SIZES);
        for (int size : calls) {
            workload.call().measured(size);
        }
        return workload.output().get();
    }
}
