package org.riscv.intrinsics.api;

import java.lang.management.ManagementFactory;

import javax.management.JMException;
import javax.management.ObjectName;

/** The JVM's own diagnostic commands, run on itself. */
public final class Diagnostics {
    private Diagnostics() {}

    /** Runs a command such as {@code compilerCodelist}, and gives what it prints. */
    public static String run(String command, String... arguments) throws JMException {
        boolean bare = arguments.length == 0;
        return (String)
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                command,
                                bare ? null : new Object[] {arguments},
                                bare ? null : new String[] {String[].class.getName()});
    }
}
