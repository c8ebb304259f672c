package org.riscv.intrinsics.tools.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.tools.setup.Folders;

import java.io.IOException;
import java.lang.classfile.AccessFlags;
import java.lang.classfile.AttributedElement;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.FieldModel;
import java.lang.classfile.MethodModel;
import java.lang.reflect.AccessFlag;
import java.nio.file.Path;
import java.util.UUID;

/** What other source files can see of compiled classes: signatures and inlined constants. */
final class Api {
    private final StringBuilder text = new StringBuilder();

    private Api() {}

    static String fingerprint(Path classes) throws IOException {
        Api api = new Api();
        for (Path file : Folders.files(classes)) {
            if (file.toString().endsWith(".class")) {
                api.describe(ClassFile.of().parse(file));
            }
        }
        return UUID.nameUUIDFromBytes(api.text.toString().getBytes(UTF_8)).toString();
    }

    private void describe(ClassModel type) {
        if (type.findAttribute(Attributes.enclosingMethod()).isPresent()) {
            return;
        }
        describe(type, type.flags(), type.thisClass() + " " + type.superclass());
        text.append(type.interfaces());
        for (FieldModel field : type.fields()) {
            describe(field, field.flags(), field.fieldName() + " " + field.fieldType());
        }
        for (MethodModel method : type.methods()) {
            describe(method, method.flags(), method.methodName() + " " + method.methodType());
        }
    }

    private void describe(AttributedElement element, AccessFlags flags, String declaration) {
        if (flags.has(AccessFlag.PRIVATE) || flags.has(AccessFlag.SYNTHETIC)) {
            return;
        }
        text.append('\n').append(flags.flagsMask()).append(' ').append(declaration);
        element.findAttribute(Attributes.signature()).ifPresent(a -> text.append(a.signature()));
        element.findAttribute(Attributes.exceptions()).ifPresent(a -> text.append(a.exceptions()));
        element.findAttribute(Attributes.constantValue())
                .ifPresent(a -> text.append(a.constant().constantValue()));
        element.findAttribute(Attributes.permittedSubclasses())
                .ifPresent(a -> text.append(a.permittedSubclasses()));
    }
}
