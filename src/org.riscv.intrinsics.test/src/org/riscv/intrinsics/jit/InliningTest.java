package org.riscv.intrinsics.jit;

import com.sun.management.ThreadMXBean;

import org.junit.Test;

import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;

/** Inlining, seen by the objects that it lets the compiler leave unmade. */
public class InliningTest extends CompilerTestBase {
    private static final int CALLS = 1000;

    private static final class Link {
        Link next;
    }

    private static Link one(Link last) {
        last.next = new Link();
        return last.next;
    }

    private static Link six(Link last) {
        return one(one(one(one(one(one(last))))));
    }

    /** On its own its code is large, since all that it makes escapes. */
    static Link extend(Link last) {
        return six(six(six(six(six(six(last))))));
    }

    static int callExtending() {
        return extend(new Link()).next == null ? 1 : 0;
    }

    private static int repeat() {
        int sum = 0;
        for (int i = 0; i < CALLS; i++) {
            sum += callExtending();
        }
        return sum;
    }

    static void compileTheCalleeFirst() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int i = 0; i < 10 * CALLS; i++) {
            extend(new Link());
        }
        Differential.compile(Differential.find(InliningTest.class, "extend"));
        repeat();
        Method caller = Differential.find(InliningTest.class, "callExtending");
        long bytes = Long.MAX_VALUE;
        // Code that C1 was asked for earlier may still take the place of Graal's.
        for (int tries = 0; tries < 5 && bytes >= CALLS; tries++) {
            Differential.compile(caller);
            long before = threads.getCurrentThreadAllocatedBytes();
            Differential.require(repeat() == CALLS, "a wrong result");
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        Differential.require(bytes < CALLS, CALLS + " calls took " + bytes + " bytes");
    }

    @Test
    public void aHotCalleeIsInlinedThoughItWasCompiledFirst() {
        run("compileTheCalleeFirst");
    }
}
