package org.riscv.intrinsics.schedule;

import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Orders instructions for a core in one greedy pass. Of those that could issue soonest it takes the
 * most urgent: the one with the longest chain after it, or whose unit has the most left to do. It
 * runs in the interpreter of a starting JVM, so its inner loops keep to arrays and make no calls.
 */
final class ListScheduler {
    /** More than any urgency. */
    private static final int CLASH = 1 << 28;

    private final Node[] nodes;
    private final Dependencies order;
    private final int width;
    private final int reuse;

    /** For each unit, when each of its copies is free, soonest first. */
    private final int[][] free;

    /** For each unit, the cycles that it still has to work. */
    private final int[] load;

    private final int[] issued = new int[Node.REGISTERS];
    private final int[] ready = new int[Node.REGISTERS];

    /** The instructions that wait for no other to issue, and when each has its operands. */
    private final int[] candidates;

    private final int[] operandsAt;
    private int waiting;
    private int now;
    private int slotsTaken;

    private ListScheduler(List<Node> written, Core core) {
        nodes = written.toArray(new Node[0]);
        order = new Dependencies(nodes);
        width = core.get(Dimension.WIDTH);
        reuse = core.get(Dimension.VECTOR_REUSE);
        candidates = new int[nodes.length];
        operandsAt = new int[nodes.length];
        free = new int[core.units().size()][];
        load = new int[free.length];
        for (int unit = 0; unit < free.length; unit++) {
            free[unit] = new int[core.units().get(unit).copies()];
        }
        for (Node node : nodes) {
            for (int i = 0; i < node.units.length; i++) {
                load[node.units[i]] += node.steps * node.cycles[i];
            }
        }
        Arrays.fill(issued, -1);
        Arrays.fill(ready, -reuse);
    }

    static List<Node> order(List<Node> nodes, Core core) {
        return new ListScheduler(nodes, core).run();
    }

    private List<Node> run() {
        List<Node> scheduled = new ArrayList<>(nodes.length);
        for (int i = 0; i < nodes.length; i++) {
            if (order.leaders[i] == 0) {
                admit(i);
            }
        }
        int last = -1;
        while (waiting > 0) {
            int best = issueBest(last);
            last = best;
            scheduled.add(nodes[best]);
            for (int edge = order.firstEdges[best]; edge > 0; edge = order.nextEdges[edge]) {
                if (--order.leaders[order.followers[edge]] == 0) {
                    admit(order.followers[edge]);
                }
            }
        }
        return scheduled;
    }

    private void admit(int index) {
        Node node = nodes[index];
        int start = 0;
        for (int register : node.reads) {
            int late = register == node.base ? 0 : node.rule.late();
            start = Math.max(start, Math.max(issued[register] + 1, ready[register] - late));
        }
        for (int register : node.writes) {
            if (reuse > 0 && register >= Node.VECTORS && register < Node.CONFIGURATION) {
                start = Math.max(start, ready[register] + reuse);
            }
        }
        operandsAt[index] = start;
        candidates[waiting++] = index;
    }

    /** How badly the second suits the place after the first. */
    private static int clashes(Node first, Node second, boolean inOneCycle) {
        boolean isBound = second.units.length > 0;
        if (inOneCycle && isBound) {
            return second.stores ? 3 : first.units.length == 0 ? 2 : 0;
        }
        for (int register : second.reads) {
            if (first.writes.length > 0 && register == first.writes[0]) {
                return 1;
            }
        }
        return isBound && first.units.length > 0 && first.units[0] == second.units[0] ? 1 : 0;
    }

    /** Unless one must follow the last, a tie goes to the one that was written first. */
    private int issueBest(int last) {
        int due = last + 1 < nodes.length && nodes[last + 1].follows ? last + 1 : -1;
        int slot = slotsTaken == width ? now + 1 : now;
        int place = 0;
        int soonest = Integer.MAX_VALUE;
        int greatest = 0;
        for (int i = 0; i < waiting; i++) {
            int index = candidates[i];
            int start = operandsAt[index] > slot ? operandsAt[index] : slot;

            int scarcity = 0;
            for (int unit : nodes[index].units) {
                int[] copies = free[unit];
                int left = load[unit] / copies.length;
                start = copies[0] > start ? copies[0] : start;
                scarcity = left > scarcity ? left : scarcity;
            }
            int urgency = (order.heights[index] + scarcity) * nodes.length - index;
            if (nodes[index].keepsDistance && last >= 0) {
                urgency -= CLASH * clashes(nodes[last], nodes[index], start == now);
            }
            if (due >= 0
                    ? index == due
                    : start < soonest || (start == soonest && urgency > greatest)) {
                place = i;
                soonest = start;
                greatest = urgency;
            }
        }
        int best = candidates[place];
        candidates[place] = candidates[--waiting];
        issue(nodes[best], soonest);
        return best;
    }

    private void issue(Node node, int first) {
        int delay = 0;
        for (int register : node.reads) {
            delay = ready[register] > first ? node.rule.late() : delay;
        }
        int start = first;
        for (int step = 0; step < node.steps; step++) {
            for (int unit : node.units) {
                start = Math.max(start, free[unit][0]);
            }
            for (int i = 0; i < node.units.length; i++) {
                hold(free[node.units[i]], start + node.cycles[i]);
                load[node.units[i]] -= node.cycles[i];
            }
        }
        for (int register : node.writes) {
            issued[register] = node.gathers ? start : first;
            ready[register] = issued[register] + delay + node.rule.latency();
        }
        slotsTaken = start == now ? slotsTaken + 1 : 1;
        now = start;
    }

    private static void hold(int[] copies, int until) {
        int place = 0;
        while (place + 1 < copies.length && copies[place + 1] < until) {
            copies[place] = copies[place + 1];
            place++;
        }
        copies[place] = until;
    }
}
