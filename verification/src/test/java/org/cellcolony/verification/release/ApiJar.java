package org.cellcolony.verification.release;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.cli.Main;
import org.cellcolony.spark.SparkMain;
import org.cellcolony.sweep.Sweep;

/** Packs the classes of the installable modules on the class path into one jar, less their internal packages. */
final class ApiJar {
    private static final List<Class<?>> ONE_OF_EACH_MODULE =
            List.of(World.class, Policies.class, Sweep.class, Main.class, SparkMain.class);

    private ApiJar() {}

    static Path write(Path jar) throws Exception {
        Map<String, byte[]> classes = new TreeMap<>();
        for (Class<?> type : ONE_OF_EACH_MODULE) {
            Path source = Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
            if (Files.isDirectory(source)) {
                collect(source, classes);
            } else {
                try (FileSystem files = FileSystems.newFileSystem(source)) {
                    collect(files.getPath("/"), classes);
                }
            }
        }
        return write(jar, classes);
    }

    static Path write(Path jar, Map<String, byte[]> classes) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }

    static void collect(Path root, Map<String, byte[]> classes) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("org/cellcolony"))) {
            for (Path file : files.toList()) {
                String name = root.relativize(file).toString();
                if (name.endsWith(".class") && !name.contains("/internal/")) {
                    classes.put(name, Files.readAllBytes(file));
                }
            }
        }
    }
}
