package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An argument's description in words, for the C header and the docs. */
public final class ContractWords {
    private ContractWords() {}

    public static String of(Argument argument, Contract contract) {
        String type = argument.width().type().getName();
        List<String> facts = new ArrayList<>();
        if (argument.isBuffer()) {
            Object count = argument.span() != null ? argument.span() : argument.counter();
            String from = argument.start().isZero() ? "" : " from index " + argument.start();
            facts.add(type + "[" + Objects.toString(count, "" + argument.count()) + "]" + from);
            String use = argument.isWritten() ? "written" : "read";
            facts.add(argument.role() == Argument.Role.STATE ? "updated" : use);
            int alignment = argument.alignment();
            facts.add(alignment == 1 ? "at any address" : "aligned to " + alignment);
        } else {
            boolean inBlocks = argument == Argument.LENGTH && contract.unit() > 1;
            facts.add(inBlocks ? type + ", a multiple of " + contract.unit() : type);
        }
        switch (argument.overlap()) {
            case ANY -> facts.add("with any overlap");
            case BEHIND_DATA -> facts.add("apart from the input, on it or before it");
            case ON_DATA -> facts.add("apart from the input or on it");
            case ONE_AHEAD -> facts.add("apart from the input or on it from its second element");
            case NONE -> {}
        }
        if (argument.secrecy() == Argument.Secrecy.SECRET
                && !(argument.count() == 1 && argument.steers(0))) {
            facts.add("secret");
        }
        String words = String.join(", ", facts) + ". " + argument.about();
        if (argument.holdsCache()) {
            words +=
                    " Kernels keep a cache in it, so share it only among those that one CPU picks.";
        }
        return words.strip();
    }
}
