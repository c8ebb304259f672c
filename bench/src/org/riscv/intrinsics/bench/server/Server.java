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
    private static final int BACKLOG = 1024;

    private final ServerSocket listener;
    private volatile boolean closing;

    Server(SSLContext tls) throws IOException {
        listener =
                tls.getServerSocketFactory()
                        .createServerSocket(0, BACKLOG, InetAddress.getLoopbackAddress());
        inBackground(this::accept);
    }

    int port() {
        return listener.getLocalPort();
    }

    /**
     * Under QEMU, closing a socket that a thread waits on fails. So a last connection has that
     * thread close it.
     */
    @Override
    public void close() throws IOException {
        closing = true;
        new Socket(InetAddress.getLoopbackAddress(), port()).close();
    }

    private void accept() {
        try (listener) {
            while (!closing) {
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
        if (!closing) {
            System.err.println("server: " + problem);
        }
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
    }
}
