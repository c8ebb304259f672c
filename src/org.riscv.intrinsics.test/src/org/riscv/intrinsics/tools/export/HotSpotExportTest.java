package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.toMap;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which stubs format hotspot writes, and how they are guarded and registered. */
public class HotSpotExportTest {
    private static final String STUBS = "rvi_stubs_riscv.hpp";
    private static final String FLAGS = "rvi_flags_riscv.hpp";

    private final HotSpotExporter exporter = new HotSpotExporter();

    @Test
    public void allIsEveryStubWithRoomForItsCode() {
        Cpu cpu = Profile.parse("k3").cpu();
        List<ExportedStub> stubs = HotSpotExporter.stubs(exporter.all(cpu), cpu);
        assertEquals(
                List.copyOf(Catalog.stubs().keySet()),
                stubs.stream().map(ExportedStub::stub).toList());
        stubs.forEach(stub -> assertTrue(stub.room() >= stub.code().link().bytes().length + 64));
    }

    @Test
    public void aVectorStubIsRegisteredAtItsOwnVlenOnly() {
        Map<String, String> files = export("k230", "adler32-v");
        assertEquals(
                Set.of("rvi_updateBytesAdler32_riscv.hpp", STUBS, FLAGS, JavaEditor.FILE),
                files.keySet());
        assertHas(files.get(FLAGS), "UseRVV && MaxVectorSize == 16");
        assertHas(
                files.get(FLAGS),
                "if (supports_updateBytesAdler32() && FLAG_IS_DEFAULT(UseAdler32Intrinsics)) {"
                        + " FLAG_SET_DEFAULT(UseAdler32Intrinsics, true); }");
        assertHas(
                files.get(STUBS),
                "void generate_rvi_compiler_stubs() { if (UseAdler32Intrinsics &&"
                    + " RviFlags::supports_updateBytesAdler32()) {"
                    + " StubRoutines::_updateBytesAdler32 = generate_rvi_updateBytesAdler32(); }"
                    + " }");
    }

    @Test
    public void anExtensionWithNoFlagIsAskedOfLinux() {
        String flags = export("k1", "crc32c-zbc").get(FLAGS);
        assertHas(flags, "hwprobe_has(7 /* zbc */)");
        assertFalse(flags, flags.contains("UseRVV"));
    }

    @Test
    public void codeForFastMisalignedAccessAsksForIt() {
        assertHas(export("k1", "aes-cbc-encrypt-table").get(FLAGS), "!AvoidUnalignedAccesses");
        assertFalse(export("u74", "aes-cbc-encrypt-table").get(FLAGS).contains("Unaligned"));
    }

    @Test
    public void theFlagForAesDoesNotBringHotSpotsZvknStubsAlong() {
        assertHas(
                export("u74", "aes-cbc-encrypt-table").get(STUBS),
                "if (!UseZvkn) { // HotSpot makes its own whenever the flag is on."
                        + " StubRoutines::_aescrypt_encryptBlock = nullptr;");
    }

    @Test
    public void oneDirectionOfGcmBringsTheOther() {
        assertHas(
                export("p670", "aes-gcm-decrypt-zvk")
                        .get("rvi_galoisCounterMode_AESCrypt_riscv.hpp"),
                "from aes-gcm-encrypt-zvk and aes-gcm-decrypt-zvk");
    }

    @Test
    public void kernelsThatMakeNoSoundSetOfStubsAreRefused() {
        assertRefused("for that intrinsic, export chacha20-", "k1", "chacha20-v");
        assertRefused("export aes-decrypt-sliced", "k1", "aes-decrypt-table-inverse");
        assertRefused("are for the same stub", "k3", "crc32-zbc", "crc32-zvbc");
        assertRefused(
                "shares its cache with ghash-zvkg, not with ghash-zbc",
                "k3",
                "ghash-zbc",
                "aes-gcm-encrypt-zvk");
    }

    private void assertRefused(String cause, String cpu, String... kernels) {
        assertHas(
                assertThrows(ToolException.class, () -> export(cpu, kernels)).getMessage(), cause);
    }

    private static void assertHas(String text, String part) {
        assertTrue(text, text.replaceAll("\\s+", " ").contains(part));
    }

    private Map<String, String> export(String cpu, String... names) {
        List<Kernel> kernels =
                Arrays.stream(names)
                        .map(name -> Names.pick("kernel", name, Catalog.kernels(), Kernel::name))
                        .toList();
        return exporter.export(kernels, Profile.parse(cpu).cpu()).stream()
                .collect(toMap(SourceFile::name, SourceFile::text));
    }
}
