package org.riscv.intrinsics.bench.server;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;

import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;

/** One connection to the server. It checks every byte of every reply. */
final class Client implements Closeable {
    private static final int PATIENCE_MILLIS = 300_000;

    private final Channel channel;

    Client(SSLContext tls, int port, String suite) throws IOException {
        SSLSocket socket =
                (SSLSocket)
                        tls.getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), port);
        if (!List.of(socket.getSupportedCipherSuites()).contains(suite)) {
            socket.close();
            throw new IOException("this JVM has no cipher suite '" + suite + "'");
        }
        socket.setEnabledCipherSuites(new String[] {suite});
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.startHandshake();
        channel = new Channel(socket);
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
