package org.riscv.intrinsics.jit;

import org.junit.Test;
import org.riscv.intrinsics.api.Diagnostics;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import javax.management.JMException;

/** QEMU on x86 runs well without fences, so this looks for them in the code. */
public class FenceTest extends CompilerTestBase {
    private static final String[] SETS = {"", "w", "r", "rw"};

    /** The fences, with the access that each stands beside, and the atomic instructions. */
    private static String orderingOf(String name) throws JMException {
        Differential.compile(Differential.find(FenceTest.class, name));
        Matcher listed =
                Pattern.compile(" 4 0 \\S*FenceTest." + name + "\\(.*, (\\w+) - (\\w+)]")
                        .matcher(Diagnostics.run("compilerCodelist"));
        Differential.require(listed.find(), name + " has no code");
        long start = Long.decode(listed.group(1));
        int[] words =
                MemorySegment.ofAddress(start)
                        .reinterpret(Long.decode(listed.group(2)) - start)
                        .toArray(ValueLayout.JAVA_INT);
        StringBuilder seen = new StringBuilder();
        for (int word : words) {
            int opcode = word & 0x7f;
            boolean ofAField = (word >> 15 & 31) > 8 && (word >> 15 & 31) != 23;
            if (opcode == 0x0f) {
                seen.append("fence ")
                        .append(SETS[word >> 24 & 3])
                        .append(',')
                        .append(SETS[word >> 20 & 3])
                        .append("; ");
            } else if (opcode == 0x2f) {
                seen.append((word >> 25 & 3) == 3 ? "atomic.aqrl; " : "atomic; ");
            } else if (opcode == 0x03 && ofAField && (word >> 12 & 7) == 3) {
                seen.append("load; ");
            } else if (opcode == 0x23 && ofAField && (word >> 12 & 7) == 3) {
                seen.append("store; ");
            }
        }
        return seen.toString();
    }

    static void expect(String name, String ordering) throws Exception {
        Differential.find(FenceTest.class, name).invoke(null, new AtomicLong());
        String seen = orderingOf(name);
        Differential.require(seen.contains(ordering), name + " has " + seen);
    }

    static void volatiles(AtomicLong cell) {
        cell.set(cell.get() + 1);
    }

    static void acquireAndRelease(AtomicLong cell) {
        cell.setRelease(cell.getAcquire() + 1);
    }

    static void atomics(AtomicLong cell) {
        cell.compareAndSet(cell.getAndAdd(2), 5);
    }

    static void fullFence(AtomicLong cell) {
        cell.setPlain(1);
        VarHandle.fullFence();
    }

    static volatile Object published;

    private record Immutable(long value) {}

    static void construction(AtomicLong cell) {
        published = new Immutable(cell.getPlain());
    }

    @Test
    public void orderedAccessesHaveTheirFences() {
        run("expect", "volatiles", "load; fence r,rw; fence rw,w; store; fence w,r; ");
        run("expect", "acquireAndRelease", "load; fence r,rw; fence rw,w; store; ");
        run("expect", "atomics", "atomic.aqrl; atomic.aqrl; atomic.aqrl; ");
        run("expect", "fullFence", "store; fence rw,rw; ");
    }

    @Test
    public void anObjectIsWrittenBeforeItIsPublished() {
        run("expect", "construction", "fence w,w; ");
    }
}
