package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.binding.Declined;

/** The check that both modes make before they touch anything. */
public final class SupportedJvm {
    private static final int JDK = 25;

    private SupportedJvm() {}

    /** Declines all but a release build of HotSpot's server VM, JDK 25, on Linux riscv64. */
    public static void require() throws Declined {
        requireProperty("os.arch", "riscv64", "the architecture");
        requireProperty("os.name", "Linux", "the operating system");
        requireProperty("java.specification.version", Integer.toString(JDK), "the JDK");
        requireProperty("jdk.debug", "release", "the JVM's build");
        String vm = System.getProperty("java.vm.name", "");
        if (!vm.endsWith("64-Bit Server VM")) {
            throw new Declined("the JVM is " + vm + ", not HotSpot's server VM");
        }
    }

    private static void requireProperty(String property, String wanted, String what)
            throws Declined {
        String value = System.getProperty(property, wanted);
        if (!value.equals(wanted)) {
            throw new Declined(what + " is " + value + ", not " + wanted);
        }
    }
}
