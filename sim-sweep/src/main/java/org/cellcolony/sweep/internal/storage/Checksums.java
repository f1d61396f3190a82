package org.cellcolony.sweep.internal.storage;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.plan.JobFiles;

/** The SHA-256 of each file of a job, and of the classes of each policy that a plug-in provides. */
final class Checksums {
    private Checksums() {}

    static Map<String, String> of(Job job) {
        Map<String, String> checksums = new TreeMap<>();
        job.files().forEach((name, bytes) -> checksums.put(name, HexFormat.of().formatHex(sha256().digest(bytes))));
        PolicyCatalog installed = PolicyCatalog.load();
        for (String policy : JobFiles.policies(job.plan(), job.scenario())) {
            installed
                    .provider(policy)
                    .filter(provider -> !provider.getClass().getName().startsWith("org.cellcolony.ai."))
                    .flatMap(provider -> ofPackage(provider.getClass()))
                    .ifPresent(checksum -> checksums.putIfAbsent(policy, checksum));
        }
        return checksums;
    }

    /** Empty for classes that come from neither a jar nor a folder. */
    private static Optional<String> ofPackage(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        if (source == null
                || source.getLocation() == null
                || !source.getLocation().getProtocol().equals("file")) {
            return Optional.empty();
        }
        String folder = type.getPackageName().replace('.', '/');
        try {
            Path root = Path.of(source.getLocation().toURI());
            if (Files.isDirectory(root)) {
                return Optional.of(ofClasses(root.resolve(folder)));
            }
            try (FileSystem jar = FileSystems.newFileSystem(root)) {
                return Optional.of(ofClasses(jar.getPath("/" + folder)));
            }
        } catch (IOException | URISyntaxException e) {
            throw new InvalidInputException(source.getLocation() + ": cannot be read: " + e.getMessage(), e);
        }
    }

    private static String ofClasses(Path folder) throws IOException {
        MessageDigest digest = sha256();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                digest.update(Files.readAllBytes(file));
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
