package org.cellcolony.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DeterminismTest {
    /** Change one of these only for a deliberate correction of the rules, and say why in the commit. */
    private static final Map<String, String> GOLDEN = new TreeMap<>(Map.of(
            "classic fast 200",
            "465bac16ab6d9005",
            "classic rigid 85",
            "48932c55b98d4ef9",
            "maze fast 80",
            "72ae9897991c01ca",
            "siege fast 60",
            "d6ef048769f87be2",
            "siege rigid 30",
            "9f099aee2dfc1fdc",
            "evolution fast 45",
            "53abb592a57a41a0",
            "meadow:16 fast 12",
            "a268d59c9ac5d823",
            "meadow:9 rigid 4",
            "69b75e065ffd2026"));

    /** Takes a scenario, a physics mode and seconds. */
    private static String hashOf(String run) {
        List<String> words = List.of(run.split(" ", -1));
        World world = World.of(Scenarios.find(words.get(0))
                .orElseThrow()
                .with(Map.of("world.physics", words.get(1), "stop.seconds", words.get(2))));
        world.run();
        return world.hash();
    }

    /** Runs in the other JVMs: some golden runs, side by side on threads. */
    public static void main(String[] args) {
        System.out.print(
                List.of(args).parallelStream().map(DeterminismTest::hashOf).toList());
    }

    @Test
    void theGoldenHashesHold() {
        assertThat(GOLDEN.keySet().stream().collect(Collectors.toMap(run -> run, DeterminismTest::hashOf)))
                .isEqualTo(GOLDEN);
    }

    @Test
    void worldsOnSeveralThreadsDoNotDisturbEachOther() throws Exception {
        List<String> runs = Collections.nCopies(3, GOLDEN.keySet()).stream()
                .flatMap(Set::stream)
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            List<Future<String>> hashes =
                    runs.stream().map(run -> threads.submit(() -> hashOf(run))).toList();
            for (int index = 0; index < runs.size(); index++) {
                assertThat(hashes.get(index).get()).isEqualTo(GOLDEN.get(runs.get(index)));
            }
        } finally {
            threads.shutdown();
        }
    }

    static Stream<Arguments> otherJvms() throws IOException {
        Path home = Path.of(System.getProperty("java.home")).toRealPath();
        Set<Path> installed = new TreeSet<>();
        try (Stream<Path> siblings = Files.list(home.getParent())) {
            for (Path sibling : siblings.filter(DeterminismTest::isRecentJava).toList()) {
                installed.add(sibling.toRealPath());
            }
        }
        installed.remove(home);
        return Stream.concat(
                Stream.of(
                        Arguments.of(home, "-Xint"),
                        Arguments.of(home, "-Duser.language=de"),
                        Arguments.of(home, "-Duser.language=tr")),
                installed.stream().map(other -> Arguments.of(other, "-Xmixed")));
    }

    private static boolean isRecentJava(Path home) {
        try {
            return Files.isExecutable(home.resolve("bin/java"))
                    && Pattern.compile("JAVA_VERSION=\"(1[7-9]|[2-9]\\d)")
                            .matcher(Files.readString(home.resolve("release")))
                            .find();
        } catch (IOException noReleaseFile) {
            return false;
        }
    }

    /** The interpreter, two locales, and each other JDK that is installed beside this one. */
    @ParameterizedTest
    @MethodSource("otherJvms")
    void anotherJvmGetsTheSameHashes(Path home, String flag) throws Exception {
        List<String> runs = List.copyOf(GOLDEN.keySet());
        List<String> command = new ArrayList<>(List.of(
                home.resolve("bin/java").toString(),
                flag,
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName()));
        command.addAll(runs);
        Process java = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(runs.stream().map(GOLDEN::get).toList().toString());
    }

    @Test
    void everyBitOfTheSeedChangesTheRun() {
        Set<Double> positions = new HashSet<>();
        for (int bit = -1; bit < 64; bit++) {
            World world = World.builder(Scenarios.classic())
                    .seed(bit < 0 ? 0 : 1L << bit)
                    .build();
            world.advance(2);
            positions.add(world.cells().get(0).x());
        }
        assertThat(positions).hasSize(65);
    }

    @Test
    void namesAndStopSettingsAreNotInTheHash() {
        World renamed = World.of(
                Scenarios.classic().with(Map.of("name", "other", "colonies.red.name", "pink", "stop.seconds", 500)));
        renamed.run();
        assertThat(renamed.hash()).isEqualTo(GOLDEN.get("classic fast 200"));
    }
}
