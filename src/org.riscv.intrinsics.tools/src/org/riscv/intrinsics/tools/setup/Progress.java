package org.riscv.intrinsics.tools.setup;

/** Says what a command is doing, on standard error so that standard output holds only results. */
public final class Progress {
    private Progress() {}

    public static void say(String message) {
        System.err.println("rvi: " + message);
    }
}
