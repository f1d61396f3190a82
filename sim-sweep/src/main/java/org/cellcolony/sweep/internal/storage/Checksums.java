package org.cellcolony.sweep.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.Measure;
import org.cellcolony.Rule;
import org.cellcolony.Scenario;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.contest.Entrant;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.ai.internal.contest.TournamentMap;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.InstalledServices;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.plan.JobFiles;

/** The SHA-256 of each file of a batch, and of the classes of each policy, rule and measure that is installed or handed in. */
final class Checksums {
    private Checksums() {}

    static Map<String, String> of(Job job) {
        Map<String, String> checksums = new TreeMap<>();
        job.files().forEach((name, bytes) -> checksums.put(name, ofBytes(bytes)));
        addClasses(JobFiles.codeNames(job.plan(), job.scenario()), job.scenario(), checksums);
        return checksums;
    }

    /** An entry goes by its label, and what belongs to a map by the map's name and its own. */
    static Map<String, String> of(GameSchedule schedule) {
        Map<String, String> checksums = new TreeMap<>();
        schedule.entrants.forEach(entrant -> checksums.put(entrant.label(), of(entrant)));
        for (TournamentMap map : schedule.maps) {
            Scenario scenario = map.scenario();
            Map<String, String> ofMap = new TreeMap<>();
            scenario.files().forEach(name -> ofMap.put(name, ofBytes(scenario.readFile(name))));
            addClasses(JobFiles.codeNames(scenario), scenario, ofMap);
            map.neutrals().forEach((colony, neutral) -> ofMap.put("colony " + colony, of(neutral)));
            ofMap.forEach((name, checksum) -> checksums.put(map.name() + ": " + name, checksum));
        }
        return checksums;
    }

    private static String of(Entrant entrant) {
        PolicySpec spec = entrant.spec();
        Policy object = entrant.object();
        String classes = PolicyCatalog.load()
                .provider(spec.name())
                .filter(provider -> entrant.canTravel())
                .map(provider -> isOurs(provider.getClass())
                        ? ""
                        : ofPackage(provider.getClass()).orElse(""))
                .orElseGet(() -> object == null ? "" : ofObject(object));
        CodeLimits own = entrant.ownLimits();
        String limits = own.equals(CodeLimits.DEFAULT)
                ? ""
                : " " + own.budget().orElse(0) + " " + own.timeLimit().toMillis();
        return ofBytes((spec + " " + ofBytes(spec.data()) + " " + classes + limits).getBytes(UTF_8));
    }

    private static String ofBytes(byte[] bytes) {
        return HexFormat.of().formatHex(sha256().digest(bytes));
    }

    /** Of those among the names that are installed, and of the objects that the scenario was handed. */
    private static void addClasses(Set<String> names, Scenario scenario, Map<String, String> checksums) {
        PolicyCatalog installed = PolicyCatalog.load();
        Map<String, Rule> rules = InstalledServices.byClassName(Rule.class).byName();
        Map<String, Measure> measures =
                InstalledServices.byClassName(Measure.class).byName();
        for (String name : names) {
            Stream.of(installed.provider(name).orElse(null), rules.get(name), measures.get(name))
                    .filter(code -> code != null && !isOurs(code.getClass()))
                    .flatMap(code -> ofPackage(code.getClass()).stream())
                    .forEach(checksum -> checksums.putIfAbsent(name, checksum));
        }
        scenario.handedIn().forEach((name, object) -> checksums.put(name, ofObject(object)));
    }

    /** Our own classes change with each release, which the version of the rules stands for. */
    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("org.cellcolony.ai.") || type.getName().startsWith("org.cellcolony.policy.");
    }

    /** Of the source file's classes that hold its code, and a policy's spec. What a lambda captures cannot be seen. */
    private static String ofObject(Object object) {
        MessageDigest digest = sha256();
        if (object instanceof Policy policy) {
            policy.spec().ifPresent(spec -> {
                digest.update(spec.toString().getBytes(UTF_8));
                digest.update(spec.data());
            });
        }
        Class<?> host = object.getClass().getNestHost();
        Stream.of(host.getNestMembers())
                .filter(type -> !isOurs(type))
                .map(Class::getName)
                .sorted()
                .forEach(name -> {
                    try (InputStream bytes = host.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                        digest.update(bytes == null ? new byte[0] : bytes.readAllBytes());
                    } catch (IOException e) {
                        throw new InvalidInputException(name + ": cannot be read: " + e.getMessage(), e);
                    }
                });
        return HexFormat.of().formatHex(digest.digest());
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
