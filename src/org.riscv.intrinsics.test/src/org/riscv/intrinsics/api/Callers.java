package org.riscv.intrinsics.api;

import org.riscv.intrinsics.tools.machine.RiscvJvm;

import java.util.List;

/** The JDK's methods that call its intrinsics. */
public final class Callers {
    private static final List<String> CALLERS =
            List.of(
                    "java.util.zip.CRC32::update*",
                    "java.util.zip.CRC32C::update",
                    "java.util.zip.Adler32::update",
                    "*ChaCha20Cipher::chaCha20Block",
                    "*Poly1305::engineUpdate",
                    "*AESCrypt::encryptBlock",
                    "*AESCrypt::decryptBlock",
                    "*ElectronicCodeBook::encrypt",
                    "*ElectronicCodeBook::decrypt",
                    "*CipherBlockChaining::encrypt",
                    "*CipherBlockChaining::decrypt",
                    "*CounterMode::crypt",
                    "*GHASH::update",
                    "*MD5::implCompress",
                    "*DigestBase::implCompressMultiBlock",
                    "*GaloisCounterMode::implGCMCrypt");

    private Callers() {}

    /** Sends them straight to C2, and early. The rest is compiled as usual. */
    public static RiscvJvm compileEarly(RiscvJvm jvm) {
        jvm.options("-XX:CompileCommand=quiet");
        for (String caller : CALLERS) {
            jvm.options(
                    "-XX:CompileCommand=CompileThresholdScaling," + caller + ",0.001",
                    "-XX:CompileCommand=BackgroundCompilation," + caller + ",false",
                    "-XX:CompileCommand=dontinline," + caller);
        }
        return jvm;
    }
}
