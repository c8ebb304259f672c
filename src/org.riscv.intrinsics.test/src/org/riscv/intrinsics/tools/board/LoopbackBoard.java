package org.riscv.intrinsics.tools.board;

import static org.junit.Assert.assertTrue;

import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Cache;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * An sshd of the test's own on loopback, and an {@code ssh} whose configuration calls it "board".
 */
public final class LoopbackBoard implements AutoCloseable {
    private final Path folder;
    private final Process server;

    public LoopbackBoard(Path folder) throws IOException {
        this.folder = folder;
        Path ssh = Apt.program("ssh", "openssh-client");
        Path root =
                Cache.ofUser()
                        .entry(
                                "sshd",
                                "OpenSSH's server",
                                place -> Apt.unpack(place, "openssh-server", "libnss-wrapper"));
        for (String key : List.of("host", "user")) {
            Command.of("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder.resolve(key))
                    .capture()
                    .orThrow();
        }
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            port = free.getLocalPort();
        }
        write("known", "board " + Files.readString(folder.resolve("host.pub")));
        write(
                "config",
                """
                Host board
                  HostName 127.0.0.1
                  HostKeyAlias board
                  Port %d
                  User tester
                  BatchMode yes
                  IdentitiesOnly yes
                  IdentityFile %2$s/user
                  UserKnownHostsFile %2$s/known
                """
                        .formatted(port, folder));
        write("ssh", "#!/bin/sh\nexec %s -F %s/config \"$@\"\n".formatted(ssh, folder))
                .toFile()
                .setExecutable(true);
        server = serve(root, port);
        BufferedReader log = server.errorReader();
        String first = log.readLine();
        assertTrue(first, first.startsWith("Server listening"));
    }

    /** Its users are in a file of its own, so the machine needs no account for it. */
    private Process serve(Path root, int port) throws IOException {
        Object uid = Files.getAttribute(folder, "unix:uid");
        Object gid = Files.getAttribute(folder, "unix:gid");
        if (Host.isRoot()) {
            Files.createDirectories(Path.of("/run/sshd"));
        }
        Path users =
                write(
                        "passwd",
                        "tester:x:%s:%s::%s:/bin/sh\nsshd:x:65534:65534::/:/bin/false\n"
                                .formatted(uid, gid, folder));
        String settings =
                """
                ListenAddress 127.0.0.1:%d
                HostKey %2$s/host
                AuthorizedKeysFile %2$s/user.pub
                AuthenticationMethods publickey
                StrictModes no
                PidFile none
                SetEnv JAVA_HOME=%3$s
                """
                        .formatted(port, folder, Host.jdk());
        for (String part : List.of("Session", "Auth")) {
            Path program = root.resolve("usr/lib/openssh/sshd-" + part.toLowerCase(Locale.ROOT));
            settings += Files.exists(program) ? "Sshd" + part + "Path " + program + "\n" : "";
        }
        Path wrapper =
                Folders.files(root).stream()
                        .filter(file -> file.endsWith("libnss_wrapper.so"))
                        .findFirst()
                        .orElseThrow();
        return Command.of(
                        root.resolve("usr/sbin/sshd"),
                        "-D",
                        "-e",
                        "-f",
                        write("sshd_config", settings))
                .env("LD_LIBRARY_PATH", wrapper.getParent())
                .env("LD_PRELOAD", wrapper)
                .env("NSS_WRAPPER_PASSWD", users)
                .env("NSS_WRAPPER_GROUP", write("group", "tester:x:" + gid + ":\n"))
                .start();
    }

    /** Lets a command find this board's {@code ssh}. */
    public Command reach(Command command) {
        return command.env("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    }

    /** Kills the ssh that a command has started, as a lost connection would end it. */
    public static void cut(Process command) {
        command.children()
                .filter(child -> child.info().command().orElse("").endsWith("/ssh"))
                .forEach(ProcessHandle::destroyForcibly);
    }

    /** What runs for the board's clients: whatever has its working folder there. */
    public List<ProcessHandle> processes() {
        return ProcessHandle.allProcesses().filter(this::worksHere).toList();
    }

    private boolean worksHere(ProcessHandle process) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
                    .startsWith(folder);
        } catch (IOException e) {
            return false;
        }
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Override
    public void close() {
        server.destroy();
    }
}
