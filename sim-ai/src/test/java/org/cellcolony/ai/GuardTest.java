package org.cellcolony.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
    private static final PolicyLoader PLAIN = PolicyLoader.allowingCode();
    private static final PolicyLoader GUARDED = PLAIN.withGuard(Guard.standard());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            System.exit(0);                                          | System.exit (no exit)
            Runtime.getRuntime().halt(0);                            | Runtime.getRuntime
            java.util.function.IntConsumer end = System::exit;       | System.exit (no exit)
            new java.io.File("a").delete();                          | new java.io.File (no files)
            java.nio.file.Path.of("a");                              | java.nio.file.Path.of (no files)
            try { new java.io.PrintStream("a"); } catch (Exception e) {} | new java.io.PrintStream (no files)
            new java.net.Socket();                                   | new java.net.Socket (no network)
            new Thread();                                            | new Thread (no threads)
            List.of(1).parallelStream();                             | parallelStream (no threads)
            new ArrayList<Object>() {}.parallelStream();             | parallelStream (no threads)
            IntStream.range(0, 1).parallel();                        | parallel (no threads)
            cell.getClass().getDeclaredFields();                     | Class.getDeclaredFields (no reflection)
            System.nanoTime();                                       | System.nanoTime (no clock)
            java.time.Instant.now();                                 | java.time.Instant.now (no clock)
            Math.random();                                           | Math.random (no unseeded chance
            new Random();                                            | new java.util.Random (no unseeded chance
            new Random() {};                                         | new java.util.Random (no unseeded chance
            Collections.shuffle(new ArrayList<>());                  | shuffle (no unseeded chance
            Integer.getInteger("a");                                 | Integer.getInteger
            System.out.close();                                      | java.io.PrintStream.close
            org.cellcolony.World.builder(9, 9);                      | org.cellcolony.World.builder
            org.cellcolony.ai.internal.guard.Meter.ofThread();       | Meter.ofThread
            new Object() { protected void finalize() {} };           | finalize
            """)
    void aBreachIsNamedWithItsLine(String body, String expected) {
        assertThatThrownBy(() -> GUARDED.load(Bots.spec("", body)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("Bot.java:5: the guard does not allow")
                .hasMessageContaining(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            while (true) {}                                                             | 1,000,000 steps
            while (true) { try { while (true) {} } catch (Throwable caught) {} }        | 1,000,000 steps
            while (true) { try { while (true) {} } finally { continue; } }              | 1,000,000 steps
            synchronized (this) { while (true) {} }                                     | 1,000,000 steps
            LongStream.range(0, Long.MAX_VALUE).sum();                                  | 1,000,000 steps
            new Random(1).ints().boxed().toList();                                      | budget
            int[] big = new int[500_000]; while (true) Arrays.sort(big);                | 1,000,000 steps
            decide(cell, next);                                                         | depth of 400 calls
            Stream.of(1).map(one -> one).forEach(one -> decide(cell, next));            | depth of 400 calls
            long[] big = new long[Integer.MAX_VALUE - 8];                               | 4,000,000 bytes
            int[][][] big = new int[100_000][100_000][0];                               | 4,000,000 bytes
            new ArrayList<>(Integer.MAX_VALUE - 8);                                     | 4,000,000 bytes
            String text = "ab"; while (true) text += text;                              | budget
            StringBuilder text = new StringBuilder("ab"); while (true) text.append(text); | budget
            List<Object> all = new ArrayList<>(List.of(1)); while (true) all.addAll(all); | budget
            "abc".repeat(700_000_000);                                                  | 4,000,000 bytes
            Collections.nCopies(2_000_000_000, 1).toArray();                            | 4,000,000 bytes
            new BitSet().set(Integer.MAX_VALUE - 1);                                    | 4,000,000 bytes
            Arrays.copyOfRange(new long[2], 1, Integer.MAX_VALUE - 8);                  | budget
            List<Integer> all = new LinkedList<>(Collections.nCopies(9000, 1)); for (int at = 0; at < 9000; at++) all.get(at); | 1,000,000 steps
            List<Integer> all = new ArrayList<>(); for (int at = 0; at < 20_000; at++) all.add(0, at); | 1,000,000 steps
            Map<Integer, Integer> all = new HashMap<>(); for (int at = 0; at < 9000; at++) { all.put(at, at); all.containsValue(-1); } | 1,000,000 steps
            throw new Error("oops");                                                    | threw java.lang.Error: oops
            throw new RuntimeException() { public String toString() { while (true) {} } }; | threw Bot$1
            next.walkTo(null, 0);                                                       | walkTo was given no base
            """)
    void anOverrunFailsTheTickWithItsLine(String body, String expected) {
        Policy policy = GUARDED.load(Bots.spec("", body));
        assertThatThrownBy(() -> Bots.play(policy, 2))
                .isInstanceOf(SimulationException.class)
                .hasMessageContaining(expected)
                .hasMessageEndingWith("(Bot.java:5)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static List<long[]> kept = new ArrayList<>(); | kept.add(new long[50_000]);
            Map<Double, String> kept = new HashMap<>();   | kept.put(cell.random(), "a".repeat(100_000));
            List<Object> kept = new ArrayList<>();        | kept.add(new ArrayList<>(100_000));
            List<Object> kept = new ArrayList<>();        | List<Object> row = new ArrayList<>(Collections.nCopies(50_000, 1)); row.clear(); kept.add(row);
            Object[] kept;                                | kept = new Object[] {kept, new int[100_000]};
            """)
    void aPolicyThatKeepsSomeOfEachDecisionIsStopped(String members, String body) {
        Policy policy = GUARDED.load(Bots.spec(members, body));
        assertThatThrownBy(() -> Bots.play(policy, 60))
                .hasMessageContainingAll("kept over 32,000,000 bytes", "Bot.kept");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static { if (true) while (true) {} }",
                "public Bot() { while (true) {} }",
                "static class Late { static { if (true) while (true) {} } } Object late() { return new Late(); }"
            })
    void theSetUpHasABudgetToo(String members) {
        assertThatThrownBy(() -> GUARDED.load(Bots.spec(members, "")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("100,000,000 steps (Bot.java:3)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Queue<Integer> all = new ArrayDeque<>(Collections.nCopies(5000, 1)); while (!all.isEmpty()) all.remove();",
                "List<Integer> all = new ArrayList<>(Collections.nCopies(5000, 1)); while (!all.isEmpty()) all.remove(all.size() - 1);",
                "List<Integer> all = new LinkedList<>(Collections.nCopies(5000, 1)); while (!all.isEmpty()) all.remove(0);",
                "Stack<Integer> all = new Stack<>(); all.addAll(Collections.nCopies(5000, 1)); while (!all.empty()) all.pop();",
                "TreeMap<Integer, Integer> all = new TreeMap<>(); for (int at = 0; at < 5000; at++) { all.put(at, 0); all.replace(at, all.tailMap(0).firstKey()); }",
                "int[] grid = new int[40_000]; for (int at = 0; at < grid.length; at += 200) Arrays.fill(grid, at, at + 200, 1);",
                "String text = \"a\".repeat(10_000); for (int at = 0; at < 5000; at++) text.startsWith(\".\", at);",
                "Base own = new Base() { public double[] table() { return TABLE; } }; for (int at = 0; at < 5000; at++) own.parallelTo(own.table());",
                "new java.text.DecimalFormat(\"0.0\").format(new java.awt.Point(1, 2).distance(new java.awt.geom.Point2D.Double(3, 4)));",
                "StringJoiner text = new StringJoiner(\",\"); for (int at = 0; at < 5000; at++) text.add(\"a\");"
            })
    void workThatIsCheapIsChargedAsCheap(String body) {
        String members = "static final double[] TABLE = new double[9000]; abstract static class Base implements Own {}"
                + " interface Own { double[] table(); default double parallelTo(double[] all) { return all[0]; } }";
        assertThat(Bots.play(GUARDED.load(Bots.spec(members, body)), 1))
                .isEqualTo(Bots.play(PLAIN.load(Bots.spec(members, body)), 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"new RuntimeException(e)", "new RuntimeException(\"because \" + e.getMessage())"})
    void aForfeitNeverQuotesAMessageThatHotCodeWouldLack(String wrapper) {
        Policy wrapping = PLAIN.load(
                Bots.spec("int[] none = {};", "try { none[1]++; } catch (Exception e) { throw " + wrapper + "; }"));
        TournamentResult result = Tournament.builder(Scenarios.duel())
                .guard(Guard.standard())
                .enter("bot", wrapping)
                .enter("idle")
                .games(2)
                .build()
                .run();
        assertThat(result.games().get(0).forfeitOf("bot"))
                .contains("threw java.lang.RuntimeException (Bot.java:5) at tick 20");
    }

    @Test
    void aTournamentKeepsALoadersGuardAndPlaysAWrapperAsItIs() {
        Policy loops = PLAIN.withGuard(Guard.ofBudget(77)).load(Bots.spec("", "while (true) {}"));
        AtomicLong calls = new AtomicLong();
        Policy counting = (cell, next) -> calls.incrementAndGet();
        TournamentResult result = Tournament.builder(Scenarios.duel().with("stop.seconds", 2))
                .enter("loops", loops)
                .enter("wrapper", counting.named(loops.spec().orElseThrow()))
                .enter("idle")
                .games(2)
                .build()
                .run();
        assertThat(result.forfeitsOf("loops"))
                .hasSize(4)
                .allMatch(game -> game.toString().contains("budget of 77 steps"));
        assertThat(result.forfeitsOf("wrapper")).isEmpty();
        assertThat(calls).hasPositiveValue();
    }

    @Test
    void anOverrunComesAtAnExactBudgetOnAnyThreads() {
        // Each round of the loop is five instructions. Two start it, three end it, and one returns.
        PolicySpec spec = Bots.spec("", "for (int round = 0; round < 1000; round++) {}");
        for (int threads : List.of(1, 3)) {
            LongConsumer play = budget -> {
                try (World world = World.builder(Scenarios.meadow(16))
                        .policy(
                                Scenarios.meadow(1).contenders().get(0),
                                PLAIN.withGuard(Guard.ofBudget(budget)).load(spec))
                        .threads(threads)
                        .build()) {
                    world.runFor(1.5);
                }
            };
            play.accept(5006);
            assertThatThrownBy(() -> play.accept(5005)).hasMessageContaining("5,005 steps");
        }
    }

    @Test
    void theLineOfAnExceptionIsTheCallersOnceItsCalleeHasReturned() {
        Policy policy = GUARDED.load(Bots.spec("int zero() { return 0; }", "next.idle(); int bad = 1 / zero();"));
        assertThatThrownBy(() -> Bots.play(policy, 2)).hasMessageEndingWith("/ by zero (Bot.java:5)");
    }

    @Test
    void everydayJavaPlaysTheSameUnderTheGuard() {
        PolicySpec spec = Bots.spec("""
                enum Mood { CALM, ANGRY }
                record Spot(double x, long id) implements Comparable<Spot> {
                    public int compareTo(Spot other) { return Double.compare(x, other.x); }
                }
                interface Weigh { double of(Spot spot); default double twice(Spot spot) { return 2 * of(spot); } }
                static class Spots extends ArrayList<Spot> { Spots(boolean big) { super(big ? 20 : 2); } }
                static final double[][] TABLE = new double[300][300];
                static final Map<Mood, String> NAMES = new EnumMap<>(Map.of(Mood.CALM, "calm", Mood.ANGRY, "angry"));
                static int depth(int left) { return left == 0 ? 0 : 1 + depth(left - 1); }
                static void fail(int left) { if (left == 0) throw new IllegalStateException(); fail(left - 1); }
                """, """
                Spots spots = new Spots(cell.isHungry());
                for (SeenFood base : cell.basesWithin(500)) spots.add(new Spot(cell.isIdle() ? base.x() : base.y(), base.id()));
                Collections.shuffle(spots, new Random(cell.id()));
                Weigh weigh = Spot::x;
                double x = spots.stream().sorted().limit(3).mapToDouble(weigh::twice).average().orElse(0) / 2;
                Mood mood = cell.nearestEnemy() instanceof SeenCell && cell.random() < 0.3 ? Mood.ANGRY : Mood.CALM;
                for (int tries = 0; tries < 3; tries++) {
                    try (AutoCloseable nothing = () -> {}) { fail(200); } catch (Exception e) { x += depth(300) / 100.0; } finally { x--; }
                }
                int[] copy = new int[] {3, 1, 2}.clone();
                System.arraycopy(copy, 0, copy, 1, 2);
                assert copy.length == 3;
                Map<String, Integer> counts = new TreeMap<>();
                counts.merge(String.format(Locale.ROOT, "%s %d", NAMES.get(mood), copy[1]) + spots.size(), 1, Integer::sum);
                switch (mood) {
                    case ANGRY -> next.attack(cell.nearestEnemy());
                    case CALM -> { synchronized (this) { next.walkTo(x + TABLE[1][1], counts.toString().length() * 20L, 0); } }
                }
                switch (NAMES.get(mood)) { case "calm": if (cell.canEat()) next.eat(); break; default: }
                """);
        assertThat(Bots.play(GUARDED.load(spec), 5))
                .isEqualTo(Bots.play(PLAIN.load(spec), 5))
                .isNotEqualTo(Bots.play(Policies.idle(), 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {Bots.HUNTER, "../examples/policies/Skirmisher.java"})
    void theExamplesPlayTheSameUnderTheGuard(String file) {
        assertThat(Bots.play(GUARDED.load(file), 100)).isEqualTo(Bots.play(PLAIN.load(file), 100));
    }

    @Test
    void aParameterThatIsAGeneStillVariesFromCellToCell() {
        Scenario scenario = Scenarios.duel()
                .with("colonies.red.policy", "../examples/policies/Skirmisher.java")
                .with("colonies.red.genes", "{fightDistance: {min: 0, max: 600, step: 200}}");
        List<String> hashes = Stream.of(PLAIN, GUARDED)
                .map(loader -> {
                    World world = World.of(scenario.withCode(Code.trusted(loader)));
                    world.runFor(60);
                    assertThat(world.colony("red").cells().stream()
                                    .map(cell -> cell.variable("fightDistance"))
                                    .distinct())
                            .hasSizeGreaterThan(1);
                    return world.hash();
                })
                .toList();
        assertThat(hashes.get(1)).isEqualTo(hashes.get(0));
    }

    @Test
    void aBatchGetsABudgetForEachOfItsCells() {
        String batch = """
                import org.cellcolony.policy.*;
                public class Bot implements BatchPolicy {
                    public int observationSize() { return 1; }
                    public int actionSize() { return 1; }
                    public void observe(Perception cell, float[] seen, int at) { seen[at] = (float) cell.y(); }
                    public void decideAll(int count, float[] seen, float[] actions) {
                        for (int row = 0; row < ROUNDS * count; row++) actions[row % count] = seen[row % count] + 9;
                    }
                    public void act(Perception cell, float[] actions, int at, Intention next) { next.walkTo(cell.x(), actions[at], 0); }
                }""";
        PolicyLoader tight = PLAIN.withGuard(Guard.ofBudget(500));
        PolicySpec light =
                PolicySpec.of("Bot.java").withData(batch.replace("ROUNDS", "20").getBytes(UTF_8));
        assertThat(Bots.play(tight.load(light), 3)).isEqualTo(Bots.play(PLAIN.load(light), 3));
        Policy heavy = tight.load(light.withData(batch.replace("ROUNDS", "40").getBytes(UTF_8)));
        assertThatThrownBy(() -> Bots.play(heavy, 3)).hasMessageEndingWith("3,000 steps (Bot.java:7)");

        String recurrent = batch.replace("ROUNDS", "20")
                .replace(
                        "decideAll(int count, float[] seen, float[] actions) {",
                        "decideAll(int c, float[] s, float[] a) {} public int stateSize() { return 1; } public void decideAll(int count, float[] seen, float[] actions, float[] states) { seen[0] += states[0]++;");
        PolicySpec counting = light.withData(recurrent.getBytes(UTF_8));
        assertThat(Bots.play(tight.load(counting), 3))
                .isEqualTo(Bots.play(PLAIN.load(counting), 3))
                .isNotEqualTo(Bots.play(PLAIN.load(light), 3));
        assertThatThrownBy(() -> Bots.play(
                        tight.load(light.withData(recurrent.replace("20", "40").getBytes(UTF_8))), 3))
                .hasMessageContaining("3,000 steps");
    }

    @Test
    void onlyTheClassesOfAJarThatThePolicyLeadsToAreChecked() throws IOException {
        Bots.write(folder.resolve("lib"), "Clean", "", "next.patrol();");
        Bots.write(folder.resolve("lib"), "Dirty", "static long now() { return System.nanoTime(); }", "");
        Bots.write(folder.resolve("lib"), "Borrower", "", "Dirty.now();");
        String jar = Bots.jar(folder.resolve("lib"));
        assertThat(Bots.play(GUARDED.load(jar + ":Clean"), 5)).isEqualTo(Bots.play(PLAIN.load(jar + ":Clean"), 5));
        assertThatThrownBy(() -> GUARDED.load(jar + ":Borrower")).hasMessageStartingWith("Dirty.java:3: ");
    }
}
