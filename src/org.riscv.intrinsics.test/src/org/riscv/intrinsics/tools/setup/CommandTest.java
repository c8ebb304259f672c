package org.riscv.intrinsics.tools.setup;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

import java.time.Duration;
import java.util.List;
import java.util.Random;

public class CommandTest {
    @Test
    public void wordsReachTheProgramAsTheyAre() {
        Outcome outcome = Command.of("printf", "<%s>", "a b", List.of("$HOME", "*")).capture();
        assertEquals("<a b><$HOME><*>", outcome.out());
    }

    @Test(timeout = 60_000)
    public void moreThanAPipeHoldsGoesThrough() {
        byte[] bytes = new byte[1 << 22];
        new Random(1).nextBytes(bytes);
        assertArrayEquals(bytes, Command.of("cat").input(bytes).capture().outBytes());
    }

    @Test(timeout = 60_000)
    public void theTimeLimitEndsChildrenTooAndKeepsTheOutput() {
        Outcome outcome =
                Command.of("sh", "-c", "echo begun; sleep 600; echo ended")
                        .timeout(Duration.ofSeconds(2))
                        .capture();
        assertTrue(outcome.timedOut());
        assertEquals("begun\n", outcome.out());
    }

    @Test
    public void aFailureShowsStatusAndMessage() {
        Outcome outcome = Command.of("sh", "-c", "echo broken >&2; exit 7").capture();
        var failure = assertThrows(ToolException.class, outcome::orThrow);
        assertEquals("sh ended with status 7\nbroken", failure.getMessage());
    }

    @Test
    public void aMissingProgramIsNamed() {
        var failure = assertThrows(ToolException.class, Command.of("no-such-program")::capture);
        assertTrue(failure.getMessage().startsWith("cannot run no-such-program"));
    }
}
