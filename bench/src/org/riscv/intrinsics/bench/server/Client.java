package org.riscv.intrinsics.bench.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;

/** One connection to the server. It checks every byte of every reply. */
final class Client implements Closeable {
    private static final int PATIENCE_MILLIS = 300_000;

    private static final AtomicLong NAMES = new AtomicLong();

    private final Channel channel;

    /** Each calls the server by another name, so that none resumes a session. */
    Client(SSLContext tls, int port, String suite) throws IOException {
        long start = System.currentTimeMillis();
        Socket plain = new Socket(InetAddress.getLoopbackAddress(), port);
        plain.setTcpNoDelay(true);
        SSLSocket socket =
                (SSLSocket)
                        tls.getSocketFactory()
                                .createSocket(
                                        plain, "server" + NAMES.incrementAndGet(), port, true);
        if (!List.of(socket.getSupportedCipherSuites()).contains(suite)) {
            socket.close();
            throw new IOException("this JVM has no cipher suite '" + suite + "'");
        }
        socket.setEnabledCipherSuites(new String[] {suite});
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.startHandshake();
        channel = new Channel(socket);
        if (socket.getSession().getCreationTime() < start) {
            close();
            throw new IOException("a handshake resumed a session");
        }
    }

    void exchange(RecordBatch batch) throws IOException {
        channel.send(batch.request());
        if (!Arrays.equals(batch.reply(), channel.receive())) {
            throw new IOException("a reply has the wrong content");
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
