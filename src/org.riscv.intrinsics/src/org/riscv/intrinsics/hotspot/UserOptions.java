package org.riscv.intrinsics.hotspot;

import jdk.internal.misc.VM;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the user asked of HotSpot. It is read from the JVM's arguments, because HotSpot overwrites
 * the flags of intrinsics that it has no stub for.
 */
public final class UserOptions {
    private static final String PREFIX = "-XX:";

    private final Map<String, Boolean> flags = new HashMap<>();
    private final Set<String> disabled = new HashSet<>();
    private final Map<String, Boolean> controlled = new HashMap<>();
    private boolean choosesCompilers;

    /**
     * Reads arguments in order, so that the last one wins. Those from a flags file have no prefix.
     */
    public UserOptions(List<String> arguments) {
        for (String argument : arguments) {
            read(argument.startsWith(PREFIX) ? argument.substring(PREFIX.length()) : argument);
        }
    }

    /** The options of this JVM, from its command line, argument files and environment. */
    public static UserOptions current() {
        String[] arguments = VM.getRuntimeArguments();
        return new UserOptions(arguments == null ? List.of() : List.of(arguments));
    }

    private void read(String option) {
        choosesCompilers |=
                option.equals("-Xint")
                        || option.startsWith("TieredStopAtLevel=")
                        || option.startsWith("CompilationMode=");
        if (option.equals("-Xcheck:jni")) {
            flags.put("CheckJNICalls", true);
        } else if (option.startsWith("DisableIntrinsic=")) {
            disabled.addAll(names(option));
        } else if (option.startsWith("ControlIntrinsic=")) {
            for (String name : names(option)) {
                readSwitch(name, controlled);
            }
        } else {
            readSwitch(option, flags);
        }
    }

    private static List<String> names(String option) {
        String list = option.substring(option.indexOf('=') + 1);
        return List.of(list.replace(' ', ',').replace('\n', ',').split(",", -1));
    }

    private static void readSwitch(String text, Map<String, Boolean> switches) {
        if (text.startsWith("+") || text.startsWith("-")) {
            switches.put(text.substring(1), text.startsWith("+"));
        }
    }

    /** Whether the user gave {@code -XX:+flag}. */
    public boolean isOn(String flag) {
        return flags.getOrDefault(flag, false);
    }

    /** Whether the user gave {@code -XX:-flag}. */
    public boolean isOff(String flag) {
        return !flags.getOrDefault(flag, true);
    }

    /** Whether the user gave an option that can leave a JVM without C2. */
    public boolean mayLackC2() {
        return choosesCompilers
                || isOff("UseCompiler")
                || isOn("EnableJVMCI")
                || isOn("EnableJVMCIProduct")
                || isOn("UseJVMCICompiler")
                || isOn("NeverActAsServerClassMachine");
    }

    /** The option by which the user has switched an intrinsic of this name off, if any. */
    public @Nullable String whySwitchedOff(String hotSpotName) {
        if (disabled.contains(hotSpotName)) {
            return "-XX:DisableIntrinsic";
        }
        return controlled.getOrDefault(hotSpotName, true) ? null : "-XX:ControlIntrinsic";
    }

    /** Declines an intrinsic that the user has switched off in any way, naming the option. */
    public void requireEnabled(Intrinsic intrinsic) throws Declined {
        String option = whySwitchedOff(intrinsic.hotSpotName());
        if (option != null) {
            throw new Declined("switched off by " + option);
        }
        List<String> names = new ArrayList<>(List.of(intrinsic.flag().name()));
        names.addAll(intrinsic.flag().masters());
        names.addAll(intrinsic.flag().vetoes());
        for (String flag : names) {
            if (isOff(flag)) {
                throw new Declined("switched off by -XX:-" + flag);
            }
        }
        for (Intrinsic part : intrinsic.parts()) {
            requireEnabled(part);
        }
    }

    /** The CPU without what the user has told HotSpot not to use. */
    public Cpu restrict(Cpu cpu) {
        Set<Extension> allowed = EnumSet.noneOf(Extension.class);
        for (Extension extension : Extension.values()) {
            String flag = flagOf(extension);
            if (flag == null || !isOff(flag)) {
                allowed.add(extension);
            }
        }
        boolean avoid = isOn("AvoidUnalignedAccesses") || isOff("UseUnalignedAccesses");
        return cpu.restrictedTo(allowed).withFastMisaligned(cpu.fastMisaligned() && !avoid);
    }

    /** HotSpot's flag for an extension of the kernels, where it has one. */
    private static @Nullable String flagOf(Extension extension) {
        return switch (extension) {
            case ZBA -> "UseZba";
            case ZBB -> "UseZbb";
            case ZBS -> "UseZbs";
            case ZICOND -> "UseZicond";
            case V -> "UseRVV";
            case ZVBB -> "UseZvbb";
            case ZVBC -> "UseZvbc";
            case ZVKNED, ZVKNHB -> "UseZvkn";
            case ZBC, ZKT, ZVKB, ZVKG, ZVKT -> null;
        };
    }
}
