package org.riscv.intrinsics.cpu;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.asm.Cpu;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

public class CoreTest {
    private static final String LEAST =
            """
            format 1
            name Mine
            source guess A guess.
            width 1@guess
            fetch 4@guess
            unit adder=1@guess
            """;

    @Test
    public void aKindWithNoRuleTakesItsParents() {
        StringBuilder text = new StringBuilder(LEAST + "alu 3@guess adder=2@guess # slow\n");
        Stream.of("multiply divide load store atomic branch float float-divide".split(" "))
                .forEach(kind -> text.append(kind).append("\t1@guess\n"));
        Core core = Core.parse("mine", text.toString().replace("\n", "\r\n"));
        Rule rule = core.rule(Kind.POPULATION);
        assertEquals(3, rule.latency());
        assertEquals(2, rule.claims().getFirst().at(8), 0);
        assertEquals(Optional.empty(), core.accuracy());
        assertRefused(text + "vlen 128@guess", "no rule for v-add");
    }

    @Test
    public void aFaultIsNamedWithItsLine() {
        Map.of(
                        "alu 1", "'1' must end with @ and one of the sources [guess]",
                        "alu 1@book", "'1@book' must end with @",
                        "allu 1@guess", "'allu' is no number of a core",
                        "alu 1@guess addr=1@guess", "'addr' is none of the units [adder]",
                        "alu adder=1@guess", "the latency comes first",
                        "alu 1@guess adder=1,2@guess", "one for each LMUL",
                        "alu 9999@guess", "no number from 0 to 4096",
                        "unit none=0@guess", "from 1 to 16 copies",
                        "window 1.5@guess", "one whole number",
                        "alu", "'alu' has nothing after it")
                .forEach((line, cause) -> assertRefused(LEAST + line, "mine, line 7: ", cause));
        assertRefused(LEAST.replace("format 1", "format 2"), "must start with 'format 1'");
        assertRefused("", "describes no core");
        assertRefused(LEAST, "no rule for alu");
        assertRefused(LEAST.replace("width 1", "width 0"), "a width of at least 1");
    }

    @Test
    public void aCoreIsKnownByItsIds() {
        assertEquals("U74", Core.withIds(0x489, 0x8000000000000007L));
        assertEquals("P550", Core.withIds(0x489, 0x8000000000000008L));
        assertEquals("X60", Core.withIds(0x710, 0x8000000058000001L));
        assertEquals("C908", Core.withIds(0x5b7, 0x8000000009140d00L));
        assertEquals("", Core.withIds(0x5b7, 0));
        assertEquals("", Core.withIds(0, 0x8000000000000007L));
    }

    @Test
    public void anUnknownCoreIsTakenForTheLikeliest() {
        Cpu scalar = Cpu.parse("rv64gc");
        Cpu vector = Cpu.parse("rv64gcv_zvl256b");
        assertEquals(
                List.of("U74", "P550", "X60", "X60", "X100"),
                Stream.of(
                                scalar,
                                scalar.withCore("P550"),
                                vector,
                                vector.withCore("P550"),
                                Cpu.parse("rv64gcv_zvbb_zvl512b"))
                        .map(Core::nameFor)
                        .toList());
    }

    private static void assertRefused(String text, String... fragments) {
        String message =
                assertThrows(IllegalArgumentException.class, () -> Core.parse("mine", text))
                        .getMessage();
        Stream.of(fragments).forEach(fragment -> assertTrue(message, message.contains(fragment)));
    }
}
