package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Jdk;

/** The check that both modes make before they touch anything. */
public final class SupportedJvm {

    private static final int FIRST_WITHOUT_JVMCI = 27;

    private SupportedJvm() {}

    /** Declines all but a release build of HotSpot's server VM on Linux riscv64. */
    public static void require() throws Declined {
        requireProperty("os.arch", "riscv64", "the architecture");
        requireProperty("os.name", "Linux", "the operating system");

        requireProperty("jdk.debug", "release", "the JVM's build");
        String vm = System.getProperty("java.vm.name", "");
        if (!vm.endsWith("64-Bit Server VM")) {
            throw new Declined("the JVM is " + vm + ", not HotSpot's server VM");
        }
    }

    /** For a JDK other than the usual one. */
    public static String whyNoGraal(int jdk) {
        String cause =
                jdk >= FIRST_WITHOUT_JVMCI
                        ? " has no JVMCI"
                        : "'s JVMCI does not fit Graal " + Jdk.USUAL;
        return "JDK " + jdk + cause + ", so mode graal can't run on it; mode stubs can";
    }

    private static void requireProperty(String property, String wanted, String what)
            throws Declined {
        String value = System.getProperty(property, wanted);
        if (!value.equals(wanted)) {
            throw new Declined(what + " is " + value + ", not " + wanted);
        }
    }
}
