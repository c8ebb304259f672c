package org.riscv.intrinsics.graal;

import org.riscv.intrinsics.binding.Declined;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Finds the modules in Graal's jars. The JDK's own finder sends each of their files through
 * streams, whose profiles would then be too full for the types of the program's own streams.
 */
final class GraalModules implements ModuleFinder {
    private final Map<String, ModuleReference> byName = new HashMap<>();

    GraalModules(List<Path> jars) throws Declined {
        for (Path path : jars) {
            try {
                ZipFile jar = new ZipFile(path.toFile());
                ZipEntry info = jar.getEntry("module-info.class");
                if (info == null) {
                    jar.close();
                    throw new Declined(path + " is not a module");
                }
                try (InputStream in = jar.getInputStream(info)) {
                    ModuleDescriptor descriptor = ModuleDescriptor.read(in, new Packages(jar));
                    byName.put(descriptor.name(), new Jar(descriptor, path.toUri(), jar));
                }
            } catch (IOException e) {
                throw new Declined(path + " can't be read", e);
            }
        }
    }

    @Override
    public Optional<ModuleReference> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    @Override
    public Set<ModuleReference> findAll() {
        return Set.copyOf(byName.values());
    }

    private record Packages(ZipFile jar) implements Supplier<Set<String>> {
        @Override
        public Set<String> get() {
            Set<String> packages = new HashSet<>();
            String folder = "META-INF/";
            for (Enumeration<? extends ZipEntry> all = jar.entries(); all.hasMoreElements(); ) {
                String name = all.nextElement().getName();
                int end = name.lastIndexOf('/');
                boolean isNew = end != folder.length() - 1 || !name.startsWith(folder);
                if (isNew && end > 0 && name.endsWith(".class") && !name.startsWith("META-INF/")) {
                    folder = name.substring(0, end + 1);
                    packages.add(name.substring(0, end).replace('/', '.'));
                }
            }
            return packages;
        }
    }

    /** It stays open for as long as the JVM runs. */
    private static final class Jar extends ModuleReference implements ModuleReader {
        private final ZipFile jar;

        Jar(ModuleDescriptor descriptor, URI location, ZipFile jar) {
            super(descriptor, location);
            this.jar = jar;
        }

        @Override
        public ModuleReader open() {
            return this;
        }

        @Override
        public Optional<InputStream> open(String name) throws IOException {
            ZipEntry entry = jar.getEntry(name);
            return entry == null ? Optional.empty() : Optional.of(jar.getInputStream(entry));
        }

        @Override
        public Optional<URI> find(String name) {
            return jar.getEntry(name) == null
                    ? Optional.empty()
                    : Optional.of(URI.create("jar:" + location().orElseThrow() + "!/" + name));
        }

        @Override
        public Stream<String> list() {
            return jar.stream().map(ZipEntry::getName);
        }

        @Override
        public void close() {}
    }
}
