package org.riscv.intrinsics.api;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.tools.machine.RiscvJvm;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The JDK's methods that call its intrinsics. */
public final class Callers {
    private static final List<String> CALLERS =
            List.of(
                    "java.util.zip.CRC32::update*",
                    "java.util.zip.CRC32C::update",
                    "java.util.zip.Adler32::update",
                    "*ChaCha20Cipher::chaCha20Block",
                    "*Poly1305::engineUpdate",
                    "*Crypt::encryptBlock",
                    "*Crypt::decryptBlock",
                    "*IntegerPolynomial25519::mult",
                    "*IntegerPolynomial25519::square",
                    "*ElectronicCodeBook::encrypt",
                    "*ElectronicCodeBook::decrypt",
                    "*CipherBlockChaining::encrypt",
                    "*CipherBlockChaining::decrypt",
                    "*CounterMode::crypt",
                    "*GHASH::update",
                    "*MD5::implCompress",
                    "*provider.SHA*::implCompress",
                    "*SHA3Parallel::squeezeBlock",
                    "*BigInteger::multiplyToLen",
                    "*BigInteger::squareToLen",
                    "*BigInteger::mulAdd",
                    "*BigInteger::montgomery*",
                    "*BigInteger::shiftLeft",
                    "*BigInteger::shiftRightImpl",
                    "*MontgomeryIntegerPolynomialP256::mult",
                    "*IntegerPolynomial$MutableElement::conditionalSet",
                    "*ML_KEM::mlKemNTT",
                    "*ML_KEM::mlKemInverseNTT",
                    "*ML_KEM::nttMult",
                    "*ML_KEM::mlKemAddPoly",
                    "*ML_KEM::twelve2Sixteen",
                    "*ML_KEM::mlKemBarrettReduce",
                    "*ML_DSA::mlDsaNtt",
                    "*ML_DSA::mlDsaInverseNtt",
                    "*ML_DSA::mlDsaNttMultiply",
                    "*ML_DSA::mlDsaDecomposePoly",
                    "*Base64$Encoder::encode0",
                    "*Base64$Decoder::decode0",
                    "*DigestBase::implCompressMultiBlock",
                    "*GaloisCounterMode::implGCMCrypt");

    private static final String PROVIDER = "com.sun.crypto.provider.";

    /**
     * Methods that have a kernel in them once Graal has compiled them: a caller of each hook and
     * snippet, and the hooks whose own bytecode runs in ordinary use.
     */
    public static final List<String> WITH_KERNELS =
            List.of(
                    "java.util.zip.CRC32::update(I)",
                    "java.util.zip.CRC32::update([B",
                    "java.util.zip.CRC32::update(Ljava",
                    "java.util.zip.CRC32C::update([B",
                    "java.util.zip.Adler32::update([B",
                    "java.util.zip.Adler32::update(Ljava",
                    PROVIDER + "AESCrypt::encryptBlock",
                    PROVIDER + "ElectronicCodeBook::implECBEncrypt",
                    PROVIDER + "ElectronicCodeBook::implECBDecrypt",
                    PROVIDER + "ElectronicCodeBook::encrypt",
                    PROVIDER + "CipherBlockChaining::implEncrypt",
                    PROVIDER + "CipherBlockChaining::implDecrypt",
                    PROVIDER + "CipherBlockChaining::decrypt",
                    PROVIDER + "CounterMode::implCrypt",
                    PROVIDER + "CounterMode::crypt",
                    PROVIDER + "GHASH::update([BII)",
                    PROVIDER + "GaloisCounterMode::implGCMCrypt0",
                    PROVIDER + "GaloisCounterMode::implGCMCrypt",
                    PROVIDER + "ChaCha20Cipher::chaCha20Transform",
                    PROVIDER + "Poly1305::engineUpdate([B",
                    "sun.security.provider.DigestBase::implCompressMultiBlock0",
                    "sun.security.provider.DigestBase::implCompressMultiBlock",
                    "sun.security.provider.SHA3::implCompress",
                    "java.math.BigInteger::multiplyToLen",
                    "java.math.BigInteger::mulAdd",
                    "java.math.BigInteger::montgomerySquare",
                    PROVIDER + "ML_KEM::twelve2Sixteen",
                    "java.util.Base64$Encoder::encode0",
                    "java.util.Base64$Decoder::decode0",
                    "java.lang.String::equals",
                    "java.lang.String::compareTo",
                    "java.lang.String::indexOf([B",
                    "java.lang.String::getBytes([BIB",
                    "java.lang.StringLatin1::indexOf([BIII",
                    "java.lang.StringLatin1::getChars",
                    "java.lang.StringUTF16::indexOf([BIII",
                    "java.lang.StringUTF16::compress([CII)",
                    "java.lang.StringUTF16::compress([BII)",
                    "java.lang.StringCoding::hasNegatives",
                    "java.lang.System$1::uncheckedEncodeASCII",
                    "sun.nio.cs.ISO_8859_1$Encoder::encodeISOArray",
                    "jdk.internal.util.ArraysSupport::mismatch([BI[BII",
                    "jdk.internal.util.ArraysSupport::mismatch([C[C",
                    "jdk.internal.util.ArraysSupport::vectorizedHashCode");

    private Callers() {}

    /**
     * For a guest that picks what Graal compiles. C1 must not go round that code by inlining it.
     */
    public static RiscvJvm compileOnRequest(RiscvJvm jvm, Path codeLog) {
        jvm.options("-Drvi.compile=", "-Drvi.code.log=" + codeLog, "-XX:CompileCommand=quiet");
        for (String name : List.of("runtime", "code")) {
            jvm.options("--add-exports=jdk.internal.vm.ci/jdk.vm.ci." + name + "=ALL-UNNAMED");
        }
        Stream<String> hooks =
                Catalog.intrinsics().stream()
                        .flatMap(intrinsic -> intrinsic.hooks().stream())
                        .map(hook -> hook.className() + "::" + hook.name());
        Stream.concat(hooks, WITH_KERNELS.stream().map(name -> name.split("\\(")[0]))
                .forEach(name -> jvm.options("-XX:CompileCommand=dontinline," + name));
        return jvm.options("-Djdk.graal.CompilationFailureAction=Print");
    }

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
