package org.riscv.intrinsics.schedule;

import java.util.Arrays;

/**
 * The order that some instructions must keep, and how long the chain after each one is. Edges are
 * numbered from 1, and those of an instruction are a linked list that ends in 0.
 */
final class Dependencies {
    /** For each instruction, its first edge. */
    final int[] firstEdges;

    /** For each edge, the instruction that must follow, and the next edge. */
    int[] followers;

    int[] nextEdges;

    /** For each instruction, the edges that lead to it. */
    final int[] leaders;

    /** For each instruction, the cycles from its issue to the end of the longest chain. */
    final int[] heights;

    private final Node[] nodes;
    private int edges;

    /** It goes backwards, so each register knows its next writer, and its readers until then. */
    private final int[] writers = new int[Node.REGISTERS];

    private final int[][] readers = new int[Node.REGISTERS][];
    private final int[] readerCounts = new int[Node.REGISTERS];

    /** The later accesses to memory, each with the next writer of its base. */
    private final int[] accesses;

    private final int[] baseWriters;
    private int accessCount;

    Dependencies(Node[] nodes) {
        this.nodes = nodes;
        firstEdges = new int[nodes.length];
        followers = new int[nodes.length + 2];
        nextEdges = new int[followers.length];
        leaders = new int[nodes.length];
        heights = new int[nodes.length];
        accesses = new int[nodes.length];
        baseWriters = new int[nodes.length];
        Arrays.fill(readers, new int[0]);
        for (int i = nodes.length - 1; i >= 0; i--) {
            linkRegisters(i);
            if (nodes[i].loads || nodes[i].stores) {
                linkMemory(i);
            }
            if (i + 1 < nodes.length && nodes[i + 1].follows) {
                precede(i, i + 1, 0);
            }
        }
    }

    private void linkRegisters(int index) {
        Node node = nodes[index];
        int latency = node.rule.latency();
        heights[index] = latency;
        for (int register : node.writes) {
            for (int i = 0; i < readerCounts[register]; i++) {
                precede(index, readers[register][i], latency);
            }
            readerCounts[register] = 0;
            precede(index, writers[register], 0);
            writers[register] = index;
        }
        for (int register : node.reads) {
            int count = readerCounts[register]++;
            if (count == readers[register].length) {
                readers[register] = Arrays.copyOf(readers[register], 2 * count + Byte.SIZE);
            }
            readers[register][count] = index;
            precede(index, writers[register], 0);
        }
    }

    private void linkMemory(int index) {
        Node node = nodes[index];
        baseWriters[index] = node.base < 0 ? 0 : writers[node.base];
        for (int i = 0; i < accessCount; i++) {
            int later = accesses[i];
            if ((node.stores || nodes[later].stores) && !areApart(index, later)) {
                precede(index, later, 0);
            }
        }
        accesses[accessCount++] = index;
    }

    private void precede(int first, int second, int latency) {
        if (second <= first) {
            return;
        }
        // What one access of a run waits for, the first waits for.
        if (nodes[second].follows && first < second - 1) {
            precede(first, second - 1, latency);
        }
        if (++edges == followers.length) {
            followers = Arrays.copyOf(followers, 2 * edges);
            nextEdges = Arrays.copyOf(nextEdges, 2 * edges);
        }
        followers[edges] = second;
        nextEdges[edges] = firstEdges[first];
        firstEdges[first] = edges;
        leaders[second]++;
        if (heights[second] + latency > heights[first]) {
            heights[first] = heights[second] + latency;
        }
    }

    /** Only at offsets from one address are two accesses known to be apart. */
    private boolean areApart(int first, int second) {
        Node one = nodes[first];
        Node other = nodes[second];
        return one.base == other.base
                && baseWriters[first] == baseWriters[second]
                && one.size > 0
                && other.size > 0
                && (one.offset + one.size <= other.offset
                        || other.offset + other.size <= one.offset);
    }
}
