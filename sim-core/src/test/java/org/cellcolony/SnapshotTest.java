package org.cellcolony;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.MINDFUL;
import static org.cellcolony.Fixtures.allPlay;
import static org.cellcolony.Fixtures.arena;
import static org.cellcolony.Fixtures.play;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.randomScenario;
import static org.cellcolony.Fixtures.step;
import static org.cellcolony.Fixtures.walkingTo;
import static org.cellcolony.Fixtures.worstOverlap;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.zip.CRC32C;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Physics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnapshotTest {
    private static final Path FIXTURE = Path.of("src/test/resources/fixtures/format-1.snapshot");
    private static final int HEADER_BYTES = 18;

    @TempDir
    Path folder;

    private static World restored(byte[] bytes) {
        Snapshot snapshot = Snapshot.fromBytes(bytes);
        return snapshot.restore(allPlay(MINDFUL, snapshot.scenario()));
    }

    @Property(tries = 60, seed = "10")
    void aWorldSavedAtAnyTickGoesOnAsTheUnbrokenRunDoes(@ForAll long seed) {
        World unbroken = playedBy(MINDFUL, randomScenario(seed)).build();
        play(unbroken, Math.floorMod(seed, 150));
        byte[] bytes = unbroken.snapshot().toBytes();
        List<World> copies =
                List.of(restored(bytes), unbroken.fork(), unbroken.snapshot().restore());
        assertThat(copies.get(0).snapshot().toBytes()).isEqualTo(bytes);

        play(unbroken, 200);
        for (World copy : copies) {
            play(copy, 200);
            assertThat(copy.hash()).isEqualTo(unbroken.hash());
            assertThat(copy.orderLog().toJson()).isEqualTo(unbroken.orderLog().toJson());
            assertThat(copy.winner().map(Colony::name))
                    .isEqualTo(unbroken.winner().map(Colony::name));
        }
    }

    /** Runs in the new JVM. */
    public static void main(String[] args) throws IOException {
        World world = restored(Files.readAllBytes(Path.of(args[0])));
        System.out.print(digestOfTenThousandTicks(world));
    }

    private static String digestOfTenThousandTicks(World world) {
        StringJoiner hashes = new StringJoiner(" ");
        for (int stretch = 0; stretch < 20; stretch++) {
            play(world, 500);
            hashes.add(world.hash() + ":" + world.population());
        }
        return hashes.toString();
    }

    @Property(tries = 2, seed = "11", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void aWorldSavedInMidCollisionAndMidOrderGoesOnInANewJvm(@ForAll long seed) throws Exception {
        for (Physics physics : Physics.values()) {
            World world = playedBy(
                            MINDFUL,
                            Scenario.builder(400, 400)
                                    .seed(seed)
                                    .physics(physics)
                                    .maxCells(120)
                                    .colony(Colony.named("red")
                                            .cells(Cell.at(150, 200).count(12)))
                                    .colony(Colony.named("blue").mirrorOf("red"))
                                    .food(Food.scattered(2).regrowth(1))
                                    .build())
                    .build();
            world.submit(Selection.rectangle(0, 0, 400, 400).moveTo(390, 390));
            world.submit(Selection.rectangle(0, 0, 400, 400).release().atTick(300));
            step(world, 75 + Math.floorMod(seed, 10));
            assertThat(worstOverlap(world)).isPositive();
            assertThat(world.cells()).anyMatch(cell -> cell.order().isPresent());

            Path file = Files.createTempFile("mid", ".snapshot");
            try {
                world.snapshot().save(file);
                Process java = new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-cp",
                                System.getProperty("java.class.path"),
                                SnapshotTest.class.getName(),
                                file.toString())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                String unbroken = digestOfTenThousandTicks(world);
                assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                        .isEqualTo(unbroken);
            } finally {
                Files.delete(file);
            }
        }
    }

    @Property(tries = 40, seed = "12")
    void lookingNeverChangesTheHash(@ForAll long seed) {
        World plain = playedBy(MINDFUL, randomScenario(seed)).build();
        World watched = playedBy(MINDFUL, randomScenario(seed)).build();
        watched.recordEvents(true);
        for (int round = 0; round < 30; round++) {
            play(plain, 5);
            play(watched, 5);
            watched.takeEvents();
            watched.cellsInCircle(50, 50, 80).forEach(Cell::health);
            watched.foodAt(50, 50);
            watched.frame().nearestCell(1, 1);
            watched.snapshot().toBytes();
            watched.orderLog().toJson();
            play(watched.fork(), 2);
            assertThat(watched.hash()).isEqualTo(plain.hash());
        }
    }

    @Test
    void theFormatOneFixtureOpensWholeAndPlaysOn() {
        Snapshot snapshot = Snapshot.load(FIXTURE);
        assertThat(snapshot.scenario().name()).isEqualTo("everything");
        assertThat(snapshot.policies())
                .containsOnlyKeys("red")
                .containsValue(PolicySpec.of("mindful").with("zeal", 0.5).withData(new byte[] {1, 2, 3}));
        World world = snapshot.restore(allPlay(MINDFUL, snapshot.scenario()));
        assertThat(world.hash()).isEqualTo("627a8b2318fd83f0");
        assertThat(world.cells()).anyMatch(cell -> cell.order().isPresent()).anyMatch(cell -> cell.memory(0) != 0);
        assertThat(world.orderLog().orders()).anyMatch(order -> order.tick().orElseThrow() > world.tick());
        world.run();
        assertThat(world.hash()).isEqualTo("d8a770fb9bea0ce3");
    }

    @Test
    void theFormatOneOrderLogOpensAndReplays() {
        OrderLog log = OrderLog.load(Path.of("src/test/resources/fixtures/orders-format-1.json"));
        World world =
                playedBy(MINDFUL, Snapshot.load(FIXTURE).scenario()).replay(log).build();
        step(world, (int) log.ticks().orElseThrow());
        assertThat(log.hash()).contains(Snapshot.load(FIXTURE).frame().hash());
        // Under the log's rules, cells walked another way among its walls.
        assertThat(log.rulesVersion()).hasValue(1);
        assertThat(world.hash()).isEqualTo("d2c0b90bb071d8e3");
    }

    @Property(tries = 2000, seed = "13")
    void aCutOrFlippedFileIsRefused(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        byte[] bytes = Files.readAllBytes(FIXTURE);
        int place = random.nextInt(random.nextInt(4) == 0 ? 30 : bytes.length);
        bytes[place] ^= (byte) (1 << random.nextInt(8));
        for (byte[] damaged : List.of(bytes, Arrays.copyOf(bytes, place))) {
            assertThatThrownBy(() -> Snapshot.fromBytes(damaged))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageFindingMatch("corrupt|empty");
        }
    }

    @Property(tries = 1500, seed = "14")
    void aDamagedBodyUnderAGoodChecksumIsRefusedOrPlays(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        byte[] file = Files.readAllBytes(FIXTURE);
        byte[] body = new InflaterInputStream(new ByteArrayInputStream(file, HEADER_BYTES, file.length)).readAllBytes();
        body[random.nextInt(body.length)] ^= (byte) (1 << random.nextInt(8));
        ByteArrayOutputStream forged = new ByteArrayOutputStream();
        forged.write(file, 0, HEADER_BYTES);
        try (OutputStream out = new DeflaterOutputStream(forged)) {
            out.write(body);
        }
        CRC32C checksum = new CRC32C();
        checksum.update(forged.toByteArray());
        forged.write(ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
        Throwable thrown =
                org.assertj.core.api.Assertions.catchThrowable(() -> step(restored(forged.toByteArray()), 3));
        assertThat(thrown == null || thrown instanceof InvalidInputException)
                .as("%s", thrown)
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"13, format", "17, rules"})
    void aNewerVersionIsNamed(int place, String what) throws IOException {
        byte[] bytes = Files.readAllBytes(FIXTURE);
        bytes[place] = 99;
        assertThatThrownBy(() -> Snapshot.fromBytes(bytes)).hasMessageContaining(what + " version 99, newer than");
    }

    @Test
    void aMissingPolicyIsAskedForByColony() {
        assertThatThrownBy(() -> Snapshot.load(FIXTURE).restore())
                .hasMessageContainingAll("colony 'red'", "provides 'mindful'", "colony 'blue'", "it has no name");
    }

    @Test
    void aProviderGetsItsWeightsBack() throws IOException {
        World world = World.builder(500, 500)
                .colony("red", new Drifter().create(PolicySpec.of("drifter").withData(new byte[] {100})))
                .build();
        world.addCell("red", 300, 300);
        world.advance(0.07);
        world.snapshot().save(folder.resolve("a.snapshot"));

        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve(PolicyProvider.class.getName()),
                Drifter.class.getName());
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (var withProvider =
                new java.net.URLClassLoader(new java.net.URL[] {folder.toUri().toURL()}, before)) {
            Thread.currentThread().setContextClassLoader(withProvider);
            World restored = Snapshot.load(folder.resolve("a.snapshot")).restore();
            assertThat(restored.tickFraction()).isEqualTo(world.tickFraction());
            restored.advance(10);
            assertThat(restored.cells().get(0).x()).isEqualTo(100);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    public static final class Drifter implements PolicyProvider {
        @Override
        public String name() {
            return "drifter";
        }

        @Override
        public Policy create(PolicySpec spec) {
            return walkingTo(spec.data()[0], 300).named(spec);
        }
    }

    @Test
    void aFailedWorldCannotBeCopied() {
        World world = arena((cell, next) -> cell.memory(99), IDLE).build();
        world.addCell("red", 1, 1);
        assertThatThrownBy(world::run).hasMessageContaining("indexes 0 to 7, not 99");
        assertThatThrownBy(world::snapshot).hasMessageContaining("cannot go on");
        assertThatThrownBy(world::fork).hasMessageContaining("cannot go on");
    }
}
