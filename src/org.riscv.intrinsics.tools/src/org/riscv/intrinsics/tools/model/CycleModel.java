package org.riscv.intrinsics.tools.model;

/** Turns traces into modelled cycles. No model has caches, and none heeds vl. */
public interface CycleModel {
    /** What JSON and saved costs call it. */
    String name();

    /** How far it can be trusted, as a sentence, or nothing. */
    String trust();

    long cycles(Trace trace);

    Breakdown explain(Trace trace);
}
