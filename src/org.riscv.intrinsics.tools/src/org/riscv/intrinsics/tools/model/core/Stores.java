package org.riscv.intrinsics.tools.model.core;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** Which step last stored to each word of memory. */
final class Stores<T> {
    private final Map<Integer, T> words = new HashMap<>();

    void put(int address, int bytes, T store) {
        for (int word = address >> 2; word <= (address + bytes - 1) >> 2; word++) {
            words.put(word, store);
        }
    }

    /** The greatest among those that a load meets, or else {@code none}. */
    T latest(int address, int bytes, T none, Comparator<T> order) {
        T latest = none;
        for (int word = address >> 2; word <= (address + bytes - 1) >> 2; word++) {
            T store = words.getOrDefault(word, none);
            latest = order.compare(store, latest) > 0 ? store : latest;
        }
        return latest;
    }
}
