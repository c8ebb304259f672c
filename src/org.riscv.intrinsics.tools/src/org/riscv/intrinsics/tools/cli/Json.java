package org.riscv.intrinsics.tools.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;

import java.io.StringReader;

/** How every command writes and reads JSON. */
public final class Json {
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private Json() {}

    /** The value as lines of text, without its fields that are null. */
    public static String of(Object value) {
        return GSON.toJson(value) + "\n";
    }

    /** A document that starts with its format and version, and spells out every null. */
    public static String document(String format, int version, Object content) {
        Gson withNulls = GSON.newBuilder().serializeNulls().create();
        JsonObject document = new JsonObject();
        document.addProperty("format", format);
        document.addProperty("version", version);
        withNulls.toJsonTree(content).getAsJsonObject().asMap().forEach(document::add);
        return withNulls.toJson(document) + "\n";
    }

    /** Reads the value that the text starts with, whatever follows it. */
    public static <T> T readFirst(String text, Class<T> type) {
        return GSON.fromJson(GSON.newJsonReader(new StringReader(text)), type);
    }

    /** Reads a stored object, and refuses one whose field {@code version} is another. */
    public static <T> T readVersion(int version, String text, Class<T> type) {
        JsonElement tree = JsonParser.parseString(text);
        JsonElement found = tree.isJsonObject() ? tree.getAsJsonObject().get("version") : null;
        if (found == null) {
            throw new JsonParseException("it has no version");
        }
        if (!found.equals(new JsonPrimitive(version))) {
            throw new JsonParseException(
                    "its format version is " + found + ", and this rvi reads version " + version);
        }
        return GSON.fromJson(tree, type);
    }
}
