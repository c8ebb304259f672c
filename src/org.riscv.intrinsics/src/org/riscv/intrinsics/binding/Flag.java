package org.riscv.intrinsics.binding;

import java.util.List;

/**
 * The {@code -XX} flag that HotSpot has for some intrinsics.
 *
 * @param masters flags that must be on too, and that are set with it
 * @param vetoes further flags that switch it off
 */
public record Flag(String name, List<String> masters, List<String> vetoes) {
    /** It switches off all but a few of HotSpot's intrinsics. */
    public static final String INLINE_NATIVES = "InlineNatives";

    public Flag(String name) {
        this(name, List.of(), List.of(INLINE_NATIVES));
    }
}
