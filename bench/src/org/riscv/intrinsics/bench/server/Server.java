package org.riscv.intrinsics.bench.server;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

import javax.net.ssl.SSLContext;

/** Listens on a free port of the loopback interface, with a thread for each connection. */
final class Server implements Closeable {
    private final ServerSocket listener;

    Server(SSLContext tls, int connections) throws IOException {
        listener =
                tls.getServerSocketFactory()
                        .createServerSocket(0, 0, InetAddress.getLoopbackAddress());
        inBackground(() -> accept(connections));
    }

    int port() {
        return listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    /**
     * It stops after the last client: under QEMU, closing a socket that a thread waits on fails.
     */
    private void accept(int connections) {
        try {
            for (int i = 0; i < connections; i++) {
                Socket socket = listener.accept();
                inBackground(() -> serve(socket));
            }
        } catch (IOException e) {
            report(e);
        }
    }

    /** A failure closes the connection, so that its client fails the run. */
    private void serve(Socket socket) {
        try (Channel channel = new Channel(socket)) {
            while (true) {
                channel.send(RecordBatch.sorted(channel.receive()));
            }
        } catch (EOFException clientLeft) {
            // That is how every connection ends.
        } catch (IOException e) {
            report(e);
        }
    }

    private void report(IOException problem) {
        if (!listener.isClosed()) {
            System.err.println("server: " + problem);
        }
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
    }
}
