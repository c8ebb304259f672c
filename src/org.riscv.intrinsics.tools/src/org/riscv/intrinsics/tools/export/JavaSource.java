package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.binding.JdkMethod;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tree's source of the class that has some method, and the edits that a patch makes there. */
record JavaSource(JdkTree tree, JdkMethod method) {
    private static final String MARK = "// Added for the generated stubs.";

    static String fileOf(JdkMethod method) {
        return "src/java.base/share/classes/" + method.className().replace('.', '/') + ".java";
    }

    static List<String> parametersOf(JdkMethod method) {
        return method.parameters().stream().filter(name -> !name.equals(JdkMethod.THIS)).toList();
    }

    /** The JDK's build generates some classes. */
    private boolean exists() {
        return tree.original(fileOf(method)).isPresent();
    }

    /** Whether this patch or an earlier one has edited it. */
    boolean isEdited() {
        return exists() && tree.read(fileOf(method)).contains(MARK);
    }

    /** Sends the class's calls of the method to a wrapper, which is among the new members. */
    void wrap(String wrapper, String members) {
        String file = fileOf(method);
        if (!tree.read(file).contains(wrapper + "(")) {
            String call =
                    "(?<!int |void )\\b%s(?=\\((?:[^,;]*,){%d}[^,;]*;)"
                            .formatted(method.name(), parametersOf(method).size() - 1);
            tree.find(file, call);
            tree.write(file, tree.read(file).replaceAll(call, wrapper));
            append(members);
        }
    }

    /**
     * If the method overrides another, moves its body to a private one of the given name.
     *
     * @return whether it did
     */
    boolean moveBodyIfOverriding(String body) {
        String file = fileOf(method);
        Matcher head =
                Pattern.compile(
                                "@Override\\s+@IntrinsicCandidate\\s+((?:protected |public"
                                        + " )?(void|int) )"
                                        + method.name()
                                        + "(\\([^)]*\\)) \\{")
                        .matcher(exists() ? tree.read(file) : "");
        if (!head.find()) {
            return false;
        }
        tree.replace(
                file,
                head.start(),
                head.end(),
                "@IntrinsicCandidate\n    private %s %s%s {"
                        .formatted(head.group(2), body, head.group(3)));
        append(
"""
// C2 has an intrinsic only at a call whose target it knows, which a virtual call's may not be.
@Override
%s {
    %s%s(%s);
}\
"""
                        .formatted(
                                head.group(1) + method.name() + head.group(3),
                                method.returnsInt() ? "return " : "",
                                body,
                                String.join(", ", parametersOf(method))));
        return true;
    }

    private void append(String members) {
        int end = tree.read(fileOf(method)).lastIndexOf('}');
        tree.replace(
                fileOf(method),
                end,
                end,
                "\n" + (MARK + "\n" + members).indent(4).replaceAll("(?m)^ +$", ""));
    }
}
