package org.riscv.intrinsics.c2;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.RiscvJdk;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The jar is compiled against JDK 25's classes, so nothing else says that JDK 21 has all it uses.
 */
public class OldestJdkTest {
    @Test
    public void theAgentUsesNothingThatItLacks() throws IOException {
        Set<String> missing = new TreeSet<>();
        int found = 0;
        Map<String, String> home = Map.of("java.home", RiscvJdk.of(Jdk.OLDEST).home().toString());
        try (FileSystem jdk = FileSystems.newFileSystem(URI.create("jrt:/"), home);
                FileSystem jar = FileSystems.newFileSystem(Installation.productJar())) {
            for (Path file : Folders.files(jar.getPath("/org"))) {
                if (!file.toString().endsWith(".class") || file.toString().contains("/graal/")) {
                    continue;
                }
                ClassModel model = ClassFile.of().parse(file);
                assertTrue(file.toString(), model.majorVersion() <= ClassFile.JAVA_21_VERSION);
                for (PoolEntry entry : model.constantPool()) {
                    if (entry instanceof MemberRefEntry member
                            && member.owner().asInternalName().matches("(java|jdk)/.*")) {
                        found++;
                        if (!has(jdk, member.owner(), member)) {
                            missing.add(
                                    member.owner().asInternalName()
                                            + "."
                                            + member.name()
                                            + member.type());
                        }
                    }
                }
            }
        }
        assertTrue(found > 1000);
        // Only a JVM with an AOT cache gets so far.
        assertEquals(Set.of("jdk/internal/misc/CDS.isUsingArchive()Z"), missing);
    }

    private static boolean has(FileSystem jdk, ClassEntry owner, MemberRefEntry member)
            throws IOException {
        Path file = jdk.getPath("/modules/java.base", owner.asInternalName() + ".class");
        file =
                Files.exists(file)
                        ? file
                        : jdk.getPath(
                                "/modules/java.instrument", owner.asInternalName() + ".class");
        if (!Files.exists(file)) {
            return false;
        }
        ClassModel model = ClassFile.of().parse(file);
        String wanted = member.name().stringValue() + member.type();
        boolean has =
                member.name().equalsString("invokeExact")
                        || model.methods().stream()
                                .anyMatch(
                                        one ->
                                                wanted.equals(
                                                        one.methodName().stringValue()
                                                                + one.methodType()))
                        || model.fields().stream()
                                .anyMatch(
                                        one ->
                                                wanted.equals(
                                                        one.fieldName().stringValue()
                                                                + one.fieldType()));
        for (ClassEntry parent :
                Stream.concat(model.superclass().stream(), model.interfaces().stream()).toList()) {
            has = has || has(jdk, parent, member);
        }
        return has;
    }
}
