package org.riscv.intrinsics.hotspot;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Loads some packages of this jar a second time. They then form a module of their own, which can be
 * given access to the JDK's or Graal's insides without the user's program getting it too.
 */
public final class PrivateLoader extends ClassLoader {
    private final ZipFile jar;
    private final List<String> prefixes;

    private PrivateLoader(ClassLoader parent, ZipFile jar, List<String> prefixes) {
        super("rvi", parent);
        this.jar = jar;
        this.prefixes = prefixes;
    }

    /** A loader for the classes whose names start with one of the prefixes. */
    public static ClassLoader of(ClassLoader parent, String... prefixes) throws Declined {
        try {
            File file =
                    new File(
                            PrivateLoader.class
                                    .getProtectionDomain()
                                    .getCodeSource()
                                    .getLocation()
                                    .toURI());
            return new PrivateLoader(parent, new ZipFile(file), List.of(prefixes));
        } catch (IOException | URISyntaxException e) {
            throw new Declined("rvi's own jar can't be read", e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                synchronized (getClassLoadingLock(name)) {
                    Class<?> loaded = findLoadedClass(name);
                    return loaded == null ? findClass(name) : loaded;
                }
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ZipEntry entry = jar.getEntry(name.replace('.', '/') + ".class");
        if (entry == null) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = jar.getInputStream(entry)) {
            byte[] bytes = new byte[(int) entry.getSize()];
            return defineClass(name, bytes, 0, in.readNBytes(bytes, 0, bytes.length));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
