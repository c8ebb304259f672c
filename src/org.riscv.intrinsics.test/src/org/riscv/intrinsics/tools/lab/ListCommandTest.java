package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.HashMap;
import java.util.Map;

/** What {@code rvi list} says of constant time. */
public class ListCommandTest {
    @Test
    public void everyKernelSaysWhetherItIsConstantTime() {
        Map<String, JsonObject> entries = entries();
        for (Kernel kernel : Catalog.kernels()) {
            assertEquals(
                    kernel.name(),
                    new JsonPrimitive(kernel.isConstantTime()),
                    entries.get(kernel.name()).get("constantTime"));
        }
        assertEquals(0, entries.get("poly1305-scalar").get("constantTimeFrom").getAsInt());
        assertFalse(entries.get("crc32-scalar").has("constantTimeFrom"));
    }

    @Test
    public void itNamesThePromisesThatConstantTimeRestsOn() {
        Map<String, JsonObject> entries = entries();
        Map.of(
                        "crc32-scalar",
                        "[]",
                        "poly1305-scalar",
                        "[\"zkt\"]",
                        "poly1305-v",
                        "[\"zkt\",\"zvkt\"]")
                .forEach(
                        (kernel, names) ->
                                assertEquals(
                                        names,
                                        entries.get(kernel).get("constantTimeRestsOn").toString()));
        Session.of("list").shows(0, "yes, by zkt zvkt ", "Zkt: k1 p670 k3. Zvkt: k1 p670 k3.");
    }

    private static Map<String, JsonObject> entries() {
        Map<String, JsonObject> entries = new HashMap<>();
        for (JsonElement element : Session.of("list", "--json").json().getAsJsonArray()) {
            JsonObject entry = element.getAsJsonObject();
            entries.put(entry.get("kernel").getAsString(), entry);
        }
        return entries;
    }
}
