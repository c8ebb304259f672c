package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.schedule.ScheduledCode;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * A kernel with each of its regions in the order in which it was written. It computes the same, and
 * is as long.
 */
final class WrittenOrder {
    private WrittenOrder() {}

    static KernelCode of(KernelCode kernel) {
        IdentityHashMap<Item, ScheduledCode> byFirstItem = new IdentityHashMap<>();
        kernel.schedules()
                .forEach(
                        region ->
                                Stream.concat(region.prologue().stream(), region.body().stream())
                                        .findFirst()
                                        .ifPresent(first -> byFirstItem.put(first, region)));
        List<Item> items = kernel.code().items();
        List<Item> written = new ArrayList<>();
        for (int at = 0; at < items.size(); ) {
            ScheduledCode region = byFirstItem.get(items.get(at));
            if (region == null) {
                written.add(items.get(at++));
            } else if (region.prologue().isEmpty()) {
                written.addAll(region.allocated());
                at += region.body().size();
            } else {
                // A pipelined loop has its label and its count before the body, and its branch
                // after.
                at += region.prologue().size();
                written.addAll(items.subList(at, at + 2));
                written.addAll(region.allocated());
                at += 2 + region.body().size();
                Item branch = items.get(at);
                written.add(branch);
                written.add(
                        new Item.Comment(
                                "the last turn, which the schedule overlaps with the others",
                                branch.origin()));
                written.addAll(region.allocated());
                at += 1 + region.epilogue().size();
            }
        }
        return new KernelCode(
                kernel.kernel(),
                kernel.cpu(),
                new Code(written),
                kernel.scratchBytes(),
                kernel.parameters(),
                List.of());
    }
}
