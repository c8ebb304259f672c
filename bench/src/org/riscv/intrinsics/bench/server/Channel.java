package org.riscv.intrinsics.bench.server;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.util.zip.Adler32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Messages over a socket. A frame holds the length and CRC-32C of what follows, then the content in
 * gzip's format, which has a CRC-32 of its own, then the content's Adler-32.
 */
final class Channel implements Closeable {
    private static final int MAX_FRAME = 1 << 20;
    private static final int BUFFER = 1 << 16;
    private static final int ZIP_BUFFER = 1 << 13;

    private final Socket socket;
    private final DataInputStream in;
    private final DataOutputStream out;

    Channel(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream(), BUFFER));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream(), BUFFER));
    }

    void send(byte[] content) throws IOException {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream(content.length);
        try (OutputStream gzip = new QuickGzip(buffer)) {
            gzip.write(content);
        }
        byte[] packed = buffer.toByteArray();
        out.writeInt(packed.length);
        out.writeInt(sum(new CRC32C(), packed));
        out.write(packed);
        out.writeInt(sum(new Adler32(), content));
        out.flush();
    }

    byte[] receive() throws IOException {
        int length = in.readInt();
        if (length < 0 || length > MAX_FRAME) {
            throw new IOException("a frame claims " + length + " bytes");
        }
        int frameSum = in.readInt();
        byte[] packed = new byte[length];
        in.readFully(packed);
        if (frameSum != sum(new CRC32C(), packed)) {
            throw new IOException("a frame has the wrong CRC-32C");
        }
        try (InputStream gzip = new GZIPInputStream(new ByteArrayInputStream(packed), ZIP_BUFFER)) {
            byte[] content = gzip.readAllBytes();
            if (in.readInt() != sum(new Adler32(), content)) {
                throw new IOException("a message has the wrong Adler-32");
            }
            return content;
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private static int sum(Checksum checksum, byte[] bytes) {
        checksum.update(bytes, 0, bytes.length);
        return (int) checksum.getValue();
    }

    /** The level at which servers compress what they send only once. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream sink) throws IOException {
            super(sink, ZIP_BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
