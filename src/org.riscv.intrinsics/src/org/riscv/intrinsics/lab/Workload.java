package org.riscv.intrinsics.lab;

/**
 * An operation with its keys and buffers, ready to be called.
 *
 * @param output what the calls so far have computed; reading it changes nothing
 * @param ending what only ending the stream shows, such as an authentication tag
 */
public record Workload(Call call, Bytes output, Bytes ending) {
    public Workload(Call call, Bytes output) {
        this(call, output, () -> new byte[0]);
    }

    /** The call that is measured. A trace is cut to the time spent inside it. */
    public interface Call {
        void measured(int size) throws Throwable;
    }

    /** A result to compare between two JVMs. */
    public interface Bytes {
        byte[] get() throws Throwable;
    }
}
