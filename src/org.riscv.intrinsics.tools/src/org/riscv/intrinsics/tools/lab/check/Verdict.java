package org.riscv.intrinsics.tools.lab.check;

import java.util.Optional;

/**
 * What checking one build came to.
 *
 * @param untraced the first instruction that no traced case reached, with its line of Java
 */
public record Verdict(
        KernelBuild build, int cases, Optional<Finding> finding, Optional<String> untraced) {

    public boolean passed() {
        return finding.isEmpty();
    }
}
