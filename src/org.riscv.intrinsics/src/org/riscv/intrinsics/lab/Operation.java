package org.riscv.intrinsics.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * Something to do through the JDK's API, by the name that {@code --ops} takes. An algorithm lists
 * its own in a {@code Supplier<List<Operation>>}, which runs in the measured JVM and so loads
 * nothing but the JDK and this package.
 */
public final class Operation {
    /** Makes a workload that may be called with any of the sizes, on the same data in every JVM. */
    public interface Factory {
        Workload make(byte[] in, int[] sizes) throws Throwable;
    }

    /** What one call does. */
    public enum Shape {
        /** One {@code update} of an endless stream. */
        UPDATE,
        /** {@code init} and {@code doFinal}: an AEAD cipher only buffers what it is to decrypt. */
        MESSAGE,
        /** {@code init}, {@code updateAAD} and {@code doFinal} on buffers, as TLS does. */
        RECORD,
        /** Work that has no size, such as a signature. Its figures are for a call. */
        CALL
    }

    private static final int USUAL_WARM_UP = 20_000;

    private final String name;
    private final Shape shape;
    private final Factory factory;
    private final List<List<String>> parts = new ArrayList<>();
    private List<String> bypassed = List.of();
    private Supplier<List<Peer>> peers = List::of;
    private boolean featured;
    private boolean inFigures;
    private boolean hasBulkPath;
    private int warmUpCalls = USUAL_WARM_UP;

    public Operation(String name, Shape shape, Factory factory) {
        this.name = name;
        this.shape = shape;
        this.factory = factory;
    }

    /** Those that some classes list. */
    public static List<Operation> listedBy(List<String> classNames)
            throws ReflectiveOperationException {
        List<Operation> all = new ArrayList<>();
        for (String className : classNames) {
            Supplier<?> list =
                    Class.forName(className)
                            .asSubclass(Supplier.class)
                            .getConstructor()
                            .newInstance();
            ((List<?>) list.get()).forEach(operation -> all.add((Operation) operation));
        }
        return all;
    }

    /** Adds a part of the work, with HotSpot's names of the intrinsics of which one must do it. */
    public Operation by(String... intrinsics) {
        parts.add(List.of(intrinsics));
        return this;
    }

    /** Names intrinsics that only the JDK's own loop would call. */
    public Operation bypassing(String... intrinsics) {
        bypassed = List.of(intrinsics);
        return this;
    }

    /** Puts it in the figures, and unless it is a record, in the default {@code compare}. */
    public Operation featured(boolean isFeatured) {
        featured = isFeatured;
        return this;
    }

    /** Puts it in the figures alone. */
    public Operation inFigures() {
        inFigures = true;
        return this;
    }

    /** Says that medium input takes a path of its own, which needs as much warming as the rest. */
    public Operation withBulkPath() {
        hasBulkPath = true;
        return this;
    }

    /** Says that a {@link Shape#CALL} is so long that fewer calls make its inner work hot. */
    public Operation warmAfter(int calls) {
        warmUpCalls = calls;
        return this;
    }

    /** If so, its outermost methods may still be interpreted, and cost next to nothing. */
    public boolean isLong() {
        return warmUpCalls < USUAL_WARM_UP;
    }

    public int warmUpCalls() {
        return warmUpCalls;
    }

    /** Names the same work in native libraries. The measured JVM never asks for it. */
    public Operation beside(Supplier<List<Peer>> libraries) {
        peers = libraries;
        return this;
    }

    public List<Peer> peers() {
        return peers.get();
    }

    public String name() {
        return name;
    }

    public Shape shape() {
        return shape;
    }

    public List<List<String>> parts() {
        return parts;
    }

    public List<String> bypassed() {
        return bypassed;
    }

    public boolean isFeatured() {
        return featured;
    }

    public boolean isInFigures() {
        return featured || inFigures;
    }

    public boolean hasBulkPath() {
        return hasBulkPath;
    }

    public Workload workload(int... sizes) throws Throwable {
        return factory.make(
                Workloads.random(Workloads.OFFSET + Arrays.stream(sizes).max().orElseThrow()),
                sizes);
    }

    /** For TLS, a record that fills an Ethernet frame. */
    public int mediumSize() {
        return shape == Shape.RECORD ? 1400 : 1024;
    }

    /** How many calls to average over: a stream cipher may make 1 KiB of key stream at once. */
    public int callsPerTrace(int size) {
        return shape == Shape.UPDATE ? Math.ceilDiv(1024, size) : 1;
    }
}
