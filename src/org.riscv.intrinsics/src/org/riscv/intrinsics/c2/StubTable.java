package org.riscv.intrinsics.c2;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * HotSpot's variables for stubs and intrinsics. Only data is written here, never the JVM's code.
 */
public final class StubTable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(5);

    /** An intrinsic's two bits in the cache of availability: decided, and available. */
    private static final int AVAILABLE = 3;

    private static final int DECIDED = 2;
    private static final int IDS_PER_WORD = 16;
    private static final int ATTEMPTS = 100;

    private final Symbols symbols;

    StubTable(Symbols symbols) {
        this.symbols = symbols;
    }

    /** Without the symbols, it goes by the options. */
    void requireC2() throws Declined {
        boolean lacksC2 =
                symbols.has(Symbols.C2_THREADS, Integer.BYTES)
                        ? isOn(Symbols.USE_JVMCI)
                                || UNSAFE.getInt(symbols.address(Symbols.C2_THREADS)) == 0
                        : UserOptions.current().mayLackC2();
        if (lacksC2) {
            throw new Declined("this JVM runs without C2");
        }
    }

    /** Whether C2 can be made to call an intrinsic's stub. If not, it goes through JNI. */
    boolean serves(Intrinsic intrinsic, List<String> furtherSlots) {
        List<String> slots = new ArrayList<>(furtherSlots);
        if (intrinsic.binding().stub().isPresent()) {
            slots.add(intrinsic.binding().stub().get().routine());
        }
        boolean hasAll =
                intrinsic.hasSlotIn(Jdk.RUNNING)
                        && symbols.has(Symbols.COMPILER_STUBS, Long.BYTES)
                        && symbols.has(intrinsic.flag().name(), 1);
        for (String name : List.of(Symbols.FIND_ID, Symbols.IS_AVAILABLE, Symbols.CONTROL_WORDS)) {
            hasAll &= symbols.has(name);
        }
        for (String master : intrinsic.flag().masters()) {
            hasAll &= symbols.has(master, 1);
        }
        for (String slot : slots) {
            hasAll &= symbols.has(ElfSymbols.stubField(slot), Long.BYTES);
        }
        return hasAll;
    }

    public boolean isOn(String flag) {
        return symbols.has(flag, 1) && UNSAFE.getByte(symbols.address(flag)) != 0;
    }

    /**
     * HotSpot makes its own stubs on C2's thread, going by the flags. A flag that was set before
     * then would have it overwrite our stub with one for extensions that the CPU may lack.
     */
    void awaitHotSpotsStubs() throws Declined {
        long start = System.nanoTime();
        while (symbols.has(Symbols.COMPILER_STUBS, Long.BYTES)
                && UNSAFE.getLongVolatile(null, symbols.address(Symbols.COMPILER_STUBS)) == 0) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new Declined("C2 did not start");
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    /** HotSpot's number for an intrinsic. */
    int idOf(Intrinsic intrinsic) throws Declined {
        int id = (int) call(Symbols.FIND_ID, Native.text(intrinsic.hotSpotName()));
        boolean known =
                id > 0
                        && id / IDS_PER_WORD
                                < symbols.symbol(Symbols.CONTROL_WORDS).size() / Integer.BYTES;
        if (!known) {
            throw new Declined("this JVM does not know it");
        }
        // The first question makes HotSpot read the user's options into its cache.
        if (!ask(Symbols.IS_AVAILABLE, id)
                && symbols.has(Symbols.C1_SUPPORTS)
                && ask(Symbols.C1_SUPPORTS, id)
                && !intrinsic.isInC1()) {
            throw new Declined("this JVM's C1 would use it too, which rvi has not been tried with");
        }
        return id;
    }

    /** The numbers of those that it knows. */
    List<Integer> idsOf(List<Intrinsic> intrinsics) {
        List<Integer> ids = new ArrayList<>();
        for (Intrinsic intrinsic : intrinsics) {
            try {
                ids.add(idOf(intrinsic));
            } catch (Declined ignored) {
                // Then no flag of ours switches it on.
            }
        }
        return ids;
    }

    /** Whether a slot of {@code StubRoutines} holds nothing. */
    public boolean isEmpty(String slot) {
        return UNSAFE.getLong(symbols.address(ElfSymbols.stubField(slot))) == 0;
    }

    public void fill(String slot, long address) {
        UNSAFE.putLongVolatile(null, symbols.address(ElfSymbols.stubField(slot)), address);
    }

    /** Sets the address and then the flag, so that no compiler can see the flag alone. */
    void publish(String slot, Flag flag, long entry) {
        fill(slot, entry);
        for (String master : flag.masters()) {
            UNSAFE.putByte(symbols.address(master), (byte) 1);
        }
        UNSAFE.putByte(symbols.address(flag.name()), (byte) 1);
        UNSAFE.fullFence();
    }

    /**
     * Overrules a cached "unavailable". A compiler may be writing the same word, hence the retries.
     */
    void makeAvailable(int id) throws Declined {
        // C2 owns up to some intrinsics only once their stubs are there.
        if (symbols.has(Symbols.C2_SUPPORTS) && !ask(Symbols.C2_SUPPORTS, id)) {
            throw new Declined("this JVM's C2 does not know it");
        }
        for (int attempt = 0; !ask(Symbols.IS_AVAILABLE, id); attempt++) {
            if (attempt == ATTEMPTS) {
                throw new Declined("HotSpot keeps it switched off");
            }
            UNSAFE.getAndBitwiseOrInt(null, word(id), AVAILABLE << shift(id));
        }
    }

    /** Keeps the compilers from calling stubs that are not there, or were published in vain. */
    void withdraw(List<Integer> ids) {
        for (int id : ids) {
            UNSAFE.getAndBitwiseOrInt(null, word(id), DECIDED << shift(id));
            UNSAFE.getAndBitwiseAndInt(null, word(id), ~((AVAILABLE ^ DECIDED) << shift(id)));
        }
    }

    private long word(int id) {
        return symbols.address(Symbols.CONTROL_WORDS) + (long) (id / IDS_PER_WORD) * Integer.BYTES;
    }

    private static int shift(int id) {
        return 2 * (id % IDS_PER_WORD);
    }

    private boolean ask(String function, int id) {
        return (byte) call(function, id) != 0;
    }

    private long call(String function, long... arguments) {
        return Native.call(symbols.address(function), arguments);
    }
}
