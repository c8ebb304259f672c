package org.riscv.intrinsics.api.hazard;

import jdk.vm.ci.code.InstalledCode;

import org.riscv.intrinsics.api.graal.TopTier;

import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;

/** What {@link HazardTest} runs: every hazard, once the callers of the intrinsics are compiled. */
public final class HazardGuest {
    static final String DEOPTIMISED = "DEOPTIMISED: ";

    /** Its argument says what it runs on. */
    enum Jvm {
        STOCK,
        STUBS,
        GRAAL
    }

    private HazardGuest() {}

    public static void main(String[] args) throws Exception {
        Jvm jvm = Jvm.valueOf(args[0]);
        if (jvm == Jvm.GRAAL) {
            Chunked.compile();
        }
        for (Work work : Work.values()) {
            ByteBuffer data = work.input(64);
            Work.Session session = work.open(64);
            for (int i = 0; i < 300; i++) {
                session.update(data);
            }
        }
        for (Hazard hazard : Hazard.values()) {
            System.out.println(hazard.results(jvm == Jvm.STOCK));
        }
        if (jvm == Jvm.GRAAL) {
            Chunked.deoptimiseMidCall();
        }
    }

    /** In mode graal, the methods that cut their input, whose code a test can throw away. */
    private static final class Chunked {
        private static final String ZIP = "java.util.zip.";
        private static final String PROVIDER = "com.sun.crypto.provider.";
        private static final Map<Work, String> METHODS =
                Map.ofEntries(
                        Map.entry(Work.CRC32_ARRAY, ZIP + "CRC32::update([B"),
                        Map.entry(Work.CRC32_BUFFER, ZIP + "CRC32::update(Ljava"),
                        Map.entry(Work.CRC32C_ARRAY, ZIP + "CRC32C::updateBytes"),
                        Map.entry(Work.CRC32C_BUFFER, ZIP + "CRC32C::updateDirectByteBuffer"),
                        Map.entry(Work.ADLER32_ARRAY, ZIP + "Adler32::update([B"),
                        Map.entry(Work.ADLER32_BUFFER, ZIP + "Adler32::update(Ljava"),
                        Map.entry(
                                Work.ECB_ENCRYPT, PROVIDER + "ElectronicCodeBook::implECBEncrypt"),
                        Map.entry(
                                Work.ECB_DECRYPT, PROVIDER + "ElectronicCodeBook::implECBDecrypt"),
                        Map.entry(
                                Work.MD5,
                                "sun.security.provider.DigestBase::implCompressMultiBlock0"),
                        Map.entry(
                                Work.SHA3,
                                "sun.security.provider.DigestBase::implCompressMultiBlock0"),
                        Map.entry(Work.BASE64, "java.util.Base64$Encoder::encodeBlock"),
                        Map.entry(Work.GHASH, PROVIDER + "GHASH::processBlocks"),
                        Map.entry(
                                Work.CHACHA20_TRANSFORM,
                                PROVIDER + "ChaCha20Cipher::chaCha20Transform"),
                        Map.entry(Work.POLY1305, PROVIDER + "Poly1305::processMultipleBlocks([B"));
        private static final Map<Work, InstalledCode> CODE = new EnumMap<>(Work.class);

        static void compile() throws Exception {
            for (Work work : METHODS.keySet()) {
                compile(work);
            }
        }

        private static void compile(Work work) throws Exception {
            CODE.put(work, TopTier.compile(TopTier.named(METHODS.get(work)).getFirst(), true));
        }

        /** At a poll between chunks, the interpreter must be able to finish the call. */
        static void deoptimiseMidCall() throws Exception {
            for (Work work : METHODS.keySet()) {
                if (!CODE.get(work).isValid()) {
                    compile(work);
                }
                MidCall.interrupt(
                        work,
                        Hazard.longFor(work),
                        () -> CODE.get(work).invalidate(),
                        () -> compile(work));
                System.out.println(DEOPTIMISED + work);
            }
        }
    }
}
