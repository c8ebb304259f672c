package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.lang.reflect.Method;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;

/**
 * ML-KEM-768 and ML-DSA-65, which need JDK 24. The jar is built for 17, so {@code KEM} is reached
 * by reflection.
 */
public class PostQuantumBench extends Defaults {
    private final SignatureBench signatures = new SignatureBench();
    private Object encapsulator;
    private Object decapsulator;
    private Method encapsulate;
    private Method decapsulate;
    private byte[] text;
    private byte[] secret;

    @Setup
    public void setUp() throws GeneralSecurityException, ReflectiveOperationException {
        signatures.algorithm = "ML-DSA-65";
        signatures.setUp();
        KeyPair keys = KeyPairGenerator.getInstance("ML-KEM-768").generateKeyPair();
        Class<?> type = Class.forName("javax.crypto.KEM");
        Object kem = type.getMethod("getInstance", String.class).invoke(null, "ML-KEM");
        encapsulator =
                type.getMethod("newEncapsulator", PublicKey.class).invoke(kem, keys.getPublic());
        decapsulator =
                type.getMethod("newDecapsulator", PrivateKey.class).invoke(kem, keys.getPrivate());
        encapsulate = encapsulator.getClass().getMethod("encapsulate");
        decapsulate = decapsulator.getClass().getMethod("decapsulate", byte[].class);
        keep(encapsulate());
    }

    @Benchmark
    public Object encapsulate() throws ReflectiveOperationException {
        return encapsulate.invoke(encapsulator);
    }

    @Benchmark
    public Key decapsulate() throws ReflectiveOperationException {
        return (Key) decapsulate.invoke(decapsulator, (Object) text);
    }

    @Benchmark
    public byte[] sign() throws GeneralSecurityException {
        return signatures.sign();
    }

    @Benchmark
    public void verify() throws GeneralSecurityException {
        signatures.verify();
    }

    @TearDown
    public void verifyColdAndWarm() throws GeneralSecurityException, ReflectiveOperationException {
        signatures.verifyColdAndWarm();
        requireSame(secret, decapsulate().getEncoded());
        keep(encapsulate());
        requireSame(secret, decapsulate().getEncoded());
    }

    private void keep(Object sent) throws ReflectiveOperationException {
        text = (byte[]) sent.getClass().getMethod("encapsulation").invoke(sent);
        secret = ((Key) sent.getClass().getMethod("key").invoke(sent)).getEncoded();
    }
}
