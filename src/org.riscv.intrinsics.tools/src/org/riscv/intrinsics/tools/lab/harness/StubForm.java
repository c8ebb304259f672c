package org.riscv.intrinsics.tools.lab.harness;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.hotspot.StubAdapter;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.ArrayList;
import java.util.List;

/**
 * A kernel inside the adapter and frame of a binding's stub.
 *
 * @param others the kernels of the binding's other contracts
 */
public record StubForm(Binding binding, List<KernelCode> others) {
    /** In the lab, a thread is only the flag of a {@link FaultGuard}. */
    StubAdapter.Function around(KernelCode kernel) {
        List<KernelCode> kernels = new ArrayList<>(others);
        kernels.add(binding.contracts().indexOf(kernel.kernel().contract()), kernel);
        FaultGuard guard = binding.readsOffHeap() ? new FaultGuard(kernel.cpu(), 0) : null;
        return StubAdapter.of(binding, kernel.cpu(), kernels, guard);
    }
}
