package org.riscv.intrinsics.tools.guest;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.util.List;
import java.util.Map;

public class InvocationTest {
    @Test
    public void callsAreReadAsInC() {
        List<Invocation> calls =
                Invocation.parse(
                        "h = open(\"a;(b,\", -0x10) != 0;\n"
                                + " reset(*h) && sum(&table, size / 64) == 1;");
        assertEquals(List.of("open", "reset", "sum", "table"), Invocation.symbols(calls));
        assertEquals(List.of(false, true, false), calls.stream().map(Invocation::joined).toList());
        assertEquals("a;(b,", calls.get(0).arguments().get(0).text());
        assertEquals(-16, calls.get(0).arguments().get(1).applyTo(0));
        assertEquals(3, calls.get(2).arguments().get(1).applyTo(200));
        assertTrue(calls.get(0).accepts(1L << 32) && !calls.get(0).accepts(0));
        assertTrue(calls.get(2).accepts(1 + (1L << 32)) && !calls.get(2).accepts(2));
    }

    @Test
    public void whatMakesNoSenseIsQuoted() {
        Map.of(
                        "",
                        "is no call",
                        "f(a); g",
                        "'g' is no call",
                        "f(g(1))",
                        "is no call",
                        "f(a) &&",
                        "is no call",
                        "f(a, b c)",
                        "'b c' is no argument",
                        "f(a,)",
                        "is no argument",
                        "f(size/0)",
                        "divided by 0",
                        "f(1,2,3,4,5,6,7,8,9)",
                        "at most 8 arguments",
                        "f();".repeat(5000),
                        "over the limit")
                .forEach(
                        (text, cause) -> {
                            String message =
                                    assertThrows(
                                                    IllegalArgumentException.class,
                                                    () -> Invocation.parse(text))
                                            .getMessage();
                            assertTrue(message, message.contains(cause));
                        });
    }
}
