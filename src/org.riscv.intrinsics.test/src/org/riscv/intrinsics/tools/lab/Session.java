package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.Rvi;

import picocli.CommandLine;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** One run of a lab command in this JVM, and what it printed. */
record Session(int status, String out, String err) {
    /** Runs on the real catalog. */
    static Session of(Object... words) {
        return on(Catalog.kernels(), words);
    }

    static Session on(List<Kernel> catalog, Object... words) {
        return with(command -> command.catalog = catalog, words);
    }

    static Session with(Consumer<LabCommand> setUp, Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        CommandLine rvi =
                Rvi.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
        setUp.accept(rvi.getSubcommands().get(words[0]).getCommand());
        int status = rvi.execute(Arrays.stream(words).map(String::valueOf).toArray(String[]::new));
        return new Session(status, out.toString(), err.toString());
    }

    /** Asserts the exit status, and that each fragment was printed. Runs of spaces count as one. */
    Session shows(int expectedStatus, String... fragments) {
        assertEquals(toString(), expectedStatus, status);
        String printed = (expectedStatus == 2 ? err : out + err).replaceAll(" +", " ");
        for (String fragment : fragments) {
            assertTrue(this + " lacks " + fragment, printed.contains(fragment));
        }
        return this;
    }

    JsonElement json() {
        return JsonParser.parseString(out);
    }
}
