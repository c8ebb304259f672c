package org.riscv.intrinsics.hotspot;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Declined;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/**
 * Loads some packages of a jar apart from the program. They form a module of their own, which can
 * be given access to the JDK's or Graal's insides without the user's program getting it too.
 */
public final class PrivateLoader extends ClassLoader {
    private static final String SUFFIX = ".class";

    /** Of the classes in such a package, this loader only holds the files. */
    private static final String FOR_BOOT_LOADER = ".boot.";

    private final File file;
    private final List<String> prefixes;

    /** Data files, and the classes that are not loaded yet, by name. */
    private final Map<String, byte[]> waiting = new ConcurrentHashMap<>();

    private PrivateLoader(File file, ClassLoader parent, List<String> prefixes) {
        super("rvi", parent);
        this.file = file;
        this.prefixes = prefixes;
    }

    /** A loader for the classes of this jar whose names start with one of the prefixes. */
    public static ClassLoader of(ClassLoader parent, String... prefixes) throws Declined {
        return of(ownJar(), parent, prefixes);
    }

    public static ClassLoader of(File file, ClassLoader parent, String... prefixes)
            throws Declined {
        PrivateLoader loader = new PrivateLoader(file, parent, List.of(prefixes));
        try (ZipFile jar = new ZipFile(file)) {
            loader.readAll(jar);
        } catch (IOException e) {
            throw new Declined(file + " can't be read", e);
        }
        return loader;
    }

    public static File ownJar() {
        URL location = PrivateLoader.class.getProtectionDomain().getCodeSource().getLocation();
        return new File(URI.create(location.toString()));
    }

    /**
     * Reads in the jar's own order. Looking entries up by name would compare bytes at odd offsets,
     * and on a CPU with slow misaligned access C2 compiles the JDK's loops of XORs far worse after
     * that.
     */
    private void readAll(ZipFile jar) throws IOException {
        for (Enumeration<? extends ZipEntry> all = jar.entries(); all.hasMoreElements(); ) {
            ZipEntry entry = all.nextElement();
            String name = entry.getName().replace('/', '.');
            if (owns(name) && !entry.isDirectory() && !name.endsWith("-info" + SUFFIX)) {
                byte[] bytes = new byte[(int) entry.getSize()];
                try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
                    in.readFully(bytes);
                }
                if (name.endsWith(".jar")) {
                    readLibrary(bytes);
                } else {
                    waiting.put(keyOf(name), bytes);
                }
            }
        }
    }

    /** A jar in the jar is out of the program's sight, which may have a version of its own. */
    private void readLibrary(byte[] jar) throws IOException {
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(jar))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                waiting.put(keyOf(entry.getName().replace('/', '.')), in.readAllBytes());
            }
        }
    }

    private static String keyOf(String name) {
        return name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
    }

    private boolean owns(String name) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** One of its data files, or a class that it has not loaded, for another loader to define. */
    @Override
    public @Nullable InputStream getResourceAsStream(String path) {
        byte[] bytes = waiting.get(keyOf(path.replace('/', '.')));
        return bytes == null ? super.getResourceAsStream(path) : new ByteArrayInputStream(bytes);
    }

    /** Graal reads the classes of snippets this way. */
    @Override
    protected @Nullable URL findResource(@Nullable String module, String path) throws IOException {
        return owns(path.replace('/', '.'))
                ? URI.create("jar:" + file.toURI() + "!/" + path).toURL()
                : null;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            return waiting.containsKey(name) && !name.contains(FOR_BOOT_LOADER)
                    ? findClass(name)
                    : super.loadClass(name, resolve);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = waiting.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        Class<?> defined = defineClass(name, bytes, 0, bytes.length);
        waiting.remove(name);
        return defined;
    }
}
