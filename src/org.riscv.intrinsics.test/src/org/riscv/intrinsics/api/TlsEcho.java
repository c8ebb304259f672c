package org.riscv.intrinsics.api;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;

import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLServerSocket;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManagerFactory;

/** TLS 1.3 on loopback: a server on the host that echoes, and the client for the riscv64 JVM. */
public final class TlsEcho implements AutoCloseable {
    private static final List<String> SUITES =
            List.of(
                    "TLS_AES_128_GCM_SHA256",
                    "TLS_AES_256_GCM_SHA384",
                    "TLS_CHACHA20_POLY1305_SHA256");
    private static final List<Integer> LENGTHS = List.of(1, 64, 1400, 16384, 20_001);
    private static final String PASSWORD = "loopback";

    private final Path keys;
    private final SSLServerSocket server;

    /** Makes a key in the folder, and starts to serve. */
    public TlsEcho(Path folder) throws Exception {
        keys = folder.resolve("keys.p12");
        Path keytool = Path.of(System.getProperty("java.home"), "bin", "keytool");
        Process process =
                new ProcessBuilder(
                                keytool.toString(),
                                "-genkeypair",
                                "-keyalg",
                                "RSA",
                                "-keysize",
                                "2048",
                                "-dname",
                                "CN=localhost",
                                "-keystore",
                                keys.toString(),
                                "-storepass",
                                PASSWORD,
                                "-J-Dkeystore.pkcs12.certProtectionAlgorithm=NONE",
                                "-J-Dkeystore.pkcs12.macAlgorithm=NONE")
                        .start();
        if (process.waitFor() != 0) {
            throw new IOException("keytool failed");
        }
        KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
        managers.init(load(keys), PASSWORD.toCharArray());
        SSLContext context = SSLContext.getInstance("TLSv1.3");
        context.init(managers.getKeyManagers(), null, null);
        server =
                (SSLServerSocket)
                        context.getServerSocketFactory()
                                .createServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Thread.ofPlatform().daemon().start(this::serve);
    }

    private void serve() {
        while (!server.isClosed()) {
            try (SSLSocket client = (SSLSocket) server.accept()) {
                client.getInputStream().transferTo(client.getOutputStream());
            } catch (IOException e) {
                // The client reports a broken exchange, and closing the server ends the loop.
            }
        }
    }

    /** What {@link #exchange} takes, as a program's arguments. */
    public String[] arguments() {
        return new String[] {keys.toString(), Integer.toString(server.getLocalPort())};
    }

    /** What {@link #exchange} gives when all is well. */
    public static String expected() {
        return "echoed with " + SUITES;
    }

    /** Sends messages under each suite, and checks that they come back. */
    public static String exchange(String... arguments) throws Exception {
        TrustManagerFactory trust = TrustManagerFactory.getInstance("SunX509");
        trust.init(load(Path.of(arguments[0])));
        SSLContext context = SSLContext.getInstance("TLSv1.3");
        context.init(null, trust.getTrustManagers(), null);
        Inputs inputs = new Inputs(1);
        List<String> used = new ArrayList<>();
        for (String suite : SUITES) {
            try (SSLSocket socket =
                    (SSLSocket)
                            context.getSocketFactory()
                                    .createSocket(
                                            InetAddress.getLoopbackAddress(),
                                            Integer.parseInt(arguments[1]))) {
                socket.setEnabledCipherSuites(new String[] {suite});
                for (int length : LENGTHS) {
                    byte[] message = inputs.bytes(length);
                    socket.getOutputStream().write(message);
                    CipherScenarios.requireEqual(
                            message, socket.getInputStream().readNBytes(length), suite);
                }
                used.add(socket.getSession().getCipherSuite());
            }
        }
        return "echoed with " + used;
    }

    private static KeyStore load(Path file) throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        try (InputStream in = Files.newInputStream(file)) {
            store.load(in, PASSWORD.toCharArray());
        }
        return store;
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
