package org.riscv.intrinsics.jit;

import static org.riscv.intrinsics.jit.Differential.require;

import org.junit.Test;

import java.lang.reflect.Constructor;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/**
 * Compiled frames under the VM's hands: collection, deoptimisation, safepoints, parking and stack
 * overflow. A method named {@code call...} is never inlined.
 */
public class RuntimeTest extends CompilerTestBase {
    private static final Object LOCK = new Object();

    static volatile Object escaped;
    private static volatile boolean stop;
    private static volatile boolean spinning;
    private static int shared;

    private record Pair(Object first, long second) {}

    private static void compile(String name) {
        Differential.compile(Differential.find(RuntimeTest.class, name));
    }

    static Object callCollecting(Object passed) {
        System.gc();
        return passed;
    }

    static String acrossCollections(int count) {
        int[] young = {count};
        Object list = null;
        for (int i = 0; i < count; i++) {
            list = new Pair(list, i);
            escaped = new byte[200_000];
        }
        Object kept = callCollecting(new Pair(young, 5));
        long sum = 0;
        for (Object at = list; at instanceof Pair pair; at = pair.first()) {
            sum = sum * 31 + pair.second();
        }
        return sum
                + " "
                + ((int[]) ((Pair) kept).first())[0]
                + " "
                + (((Pair) kept).first() == young);
    }

    @Test
    public void objectsInFramesSurviveCollections() {
        test("acrossCollections", 2000);
    }

    /** Gets a subclass only once a compiled method has counted on its having none. */
    private static class Guess {
        int answer() {
            return 1;
        }
    }

    private static final class Surprise extends Guess {
        @Override
        int answer() {
            return 2;
        }
    }

    /** The same, for a frame that is parked meanwhile. */
    private static class Hunch {
        int answer() {
            return 1;
        }
    }

    private static final class Shock extends Hunch {
        @Override
        int answer() {
            return 2;
        }
    }

    private static Object make(String name) throws ReflectiveOperationException {
        Constructor<?> constructor =
                Class.forName(RuntimeTest.class.getName() + "$" + name).getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    static Guess callLoading(String name) throws ReflectiveOperationException {
        return (Guess) make(name);
    }

    static String guessing(String name, long wide, double real, float single)
            throws ReflectiveOperationException {
        Pair unmade = new Pair(name, wide * 3);
        synchronized (LOCK) {
            double scaled = real * single;
            int answer = callLoading(name).answer();
            return answer
                    + " "
                    + unmade.first()
                    + " "
                    + unmade.second()
                    + " "
                    + scaled
                    + " "
                    + Thread.holdsLock(LOCK);
        }
    }

    static void deoptimisedAtAReturn() throws ReflectiveOperationException {
        guessing("Guess", 1, 1, 1);
        compile("guessing");
        String seen = guessing("Surprise", -1L << 40, 0.5, 3);
        require(
                !Differential.isCompiled(Differential.find(RuntimeTest.class, "guessing")),
                "the guess was not dropped");
        require(
                seen.equals("2 Surprise " + (-3L << 40) + " 1.5 true") && !Thread.holdsLock(LOCK),
                seen);
    }

    @Test
    public void aFrameWhoseGuessFailsGoesOnInTheInterpreter() {
        run("deoptimisedAtAReturn");
    }

    static Hunch callParking(BlockingQueue<Hunch> queue) throws InterruptedException {
        return queue.take();
    }

    static int parking(BlockingQueue<Hunch> queue) throws InterruptedException {
        return callParking(queue).answer();
    }

    static void deoptimisedWhileParked() throws Exception {
        BlockingQueue<Hunch> queue = new LinkedBlockingQueue<>(List.of(new Hunch()));
        parking(queue);
        compile("parking");
        FutureTask<Integer> answer = new FutureTask<>(() -> parking(queue));
        Thread thread = Thread.startVirtualThread(answer);
        while (thread.getState() != Thread.State.WAITING) {
            Thread.sleep(10);
        }
        require(
                Arrays.toString(thread.getStackTrace()).contains("RuntimeTest.parking("),
                "the frame is not in the stack trace");
        queue.add((Hunch) make("Shock"));
        require(answer.get() == 2, "a parked frame went on with a wrong guess");
    }

    @Test
    public void soDoesThatOfAParkedVirtualThread() {
        run("deoptimisedWhileParked");
    }

    static long spin(int[] cell, double step) {
        long turns = 0;
        double sum = 0;
        while (!stop) {
            spinning = true;
            sum += step;
            cell[0]++;
            turns++;
        }
        return sum == turns * step && cell[0] == (int) turns ? 1 : 0;
    }

    static long callBranching(int depth) {
        spinning = true;
        return depth == 0 || stop ? 1 : callBranching(depth - 1) & callBranching(depth - 1);
    }

    /** The collections end only if the thread reaches a safepoint. */
    private static void interrupt(Callable<Long> endless) throws Exception {
        stop = false;
        spinning = false;
        FutureTask<Long> result = new FutureTask<>(endless);
        new Thread(result).start();
        while (!spinning) {
            Thread.sleep(10);
        }
        System.gc();
        System.gc();
        stop = true;
        require(result.get() == 1, "a safepoint changed a value");
    }

    static void safepoints() throws Exception {
        compile("spin");
        interrupt(() -> spin(new int[1], 0.5));
        compile("callBranching");
        interrupt(() -> callBranching(100));
    }

    @Test
    public void loopsAndRecursionsReachSafepoints() {
        run("safepoints");
    }

    static int callDeeper(int depth) {
        return callDeeper(depth + 1) + 1;
    }

    static byte[] callAllocate(int length) {
        return new byte[length];
    }

    /** After a collection, new arrays lie where garbage was. */
    static void allocateOverGarbage() {
        Differential.compile(Differential.find(RuntimeTest.class, "callAllocate"));
        for (int round = 0; round < 3; round++) {
            byte[] before = {};
            for (int length = 0; length < 700; length++) {
                byte[] array = callAllocate(length);
                Differential.require(
                        Arrays.equals(array, new byte[length]), length + " bytes are not zeroed");
                Differential.require(
                        before.length == 0 || before[before.length - 1] == -1, "a neighbour is");
                Arrays.fill(array, (byte) -1);
                before = array;
            }
            System.gc();
        }
    }

    @Test
    public void newArraysAreZeroed() {
        run("allocateOverGarbage");
    }

    static void multiplyThroughHotSpotsStubs() {
        List<BigInteger> before = products();
        for (String name :
                List.of("multiplyToLen", "squareToLen", "montgomerySquare", "primitiveLeftShift")) {
            Differential.compile(Differential.find(BigInteger.class, name));
        }
        Differential.require(before.equals(products()), "the products differ");
    }

    private static List<BigInteger> products() {
        Random random = new Random(1);
        List<BigInteger> all = new ArrayList<>();
        for (int bits = 40; bits < 1500; bits += 97) {
            BigInteger one = new BigInteger(bits, random).setBit(0);
            BigInteger other = new BigInteger(1 + random.nextInt(bits), random);
            all.addAll(
                    List.of(
                            one.multiply(other),
                            one.multiply(one),
                            other.modPow(BigInteger.TEN, one)));
        }
        return all;
    }

    @Test
    public void bigIntegersAreMultiplied() {
        run("multiplyThroughHotSpotsStubs");
    }

    @Test
    public void aStackOverflowIsThrown() {
        test("callDeeper", 0);
    }

    static void counting(int times) {
        for (int i = 0; i < times; i++) {
            synchronized (LOCK) {
                shared++;
            }
        }
    }

    static void contention() throws InterruptedException {
        counting(1);
        compile("counting");
        shared = 0;
        List<Thread> threads =
                Stream.generate(() -> Thread.ofPlatform().start(() -> counting(100_000)))
                        .limit(4)
                        .toList();
        for (Thread thread : threads) {
            thread.join();
        }
        require(shared == 400_000, "counted to " + shared);
    }

    @Test
    public void aContendedLockExcludes() {
        run("contention");
    }

    static boolean callIsReplaced() {
        return Differential.isReplaced(Differential.find(RuntimeTest.class, "replacement"));
    }

    /** Runs once, so only a replacement on the stack can compile it. */
    static void replacement() {
        long sum = 0;
        double half = 0;
        long turns = 0;
        synchronized (LOCK) {
            for (long last = Long.MAX_VALUE; turns < last; turns++) {
                sum += turns;
                half += 0.5;
                if ((turns & 0xffff) == 0 && last == Long.MAX_VALUE && callIsReplaced()) {
                    last = turns + 1_000_000;
                }
            }
        }
        require(
                half * 2 == turns
                        && sum
                                == (turns % 2 == 0
                                        ? turns / 2 * (turns - 1)
                                        : (turns - 1) / 2 * turns),
                "the loop lost its place");
    }

    /** There, such code must find its own nmethod after each call. */
    static void replacementOnAVirtualThread() throws Exception {
        FutureTask<Void> done = new FutureTask<>(RuntimeTest::replacement, null);
        Thread.startVirtualThread(done);
        done.get();
    }

    @Test
    public void aRunningLoopIsReplaced() {
        run("replacementOnAVirtualThread");
    }
}
