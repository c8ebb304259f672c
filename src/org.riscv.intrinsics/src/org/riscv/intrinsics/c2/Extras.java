package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;

import java.lang.instrument.Instrumentation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the agent does for one algorithm beyond its bindings. Most algorithms have none. */
public class Extras {
    /** Those of some algorithms. */
    static Map<Algorithm, Extras> find(List<Algorithm> algorithms) throws Declined {
        Map<Algorithm, Extras> all = new HashMap<>();
        for (Algorithm algorithm : algorithms) {
            Class<?> own =
                    algorithm.inheritedPart("c2", "Extras", Extras.class).orElse(Extras.class);
            try {
                all.put(algorithm, (Extras) own.getConstructor().newInstance());
            } catch (ReflectiveOperationException e) {
                throw new Declined(own + " can't be made", e);
            }
        }
        return all;
    }

    /**
     * The further slots of {@code StubRoutines} that it uses, if it is one of {@link
     * Catalog#atStart}.
     */
    protected List<String> slots() {
        return List.of();
    }

    /** Runs before a program that is to start ahead of its stubs. */
    protected void beforeMain(Instrumentation instrumentation) throws Declined {}

    /** Adds what an intrinsic can't do without. */
    protected void require(Intrinsic intrinsic, Routes routes) throws Declined {}

    /** Adds what it can, once a stub is ready. It gives what to add to the log's line. */
    protected String prepare(Intrinsic intrinsic, Routes routes) {
        return "";
    }

    /** Runs before a stub goes into its slot, and its flag is set. */
    protected void beforeFlag(Intrinsic intrinsic, StubTable table) {}

    /** Runs last, for an intrinsic that has no stub. It gives the name for the log, or declines. */
    protected String withoutStub() throws Declined {
        throw new Declined("this JVM has no stub for it");
    }
}
