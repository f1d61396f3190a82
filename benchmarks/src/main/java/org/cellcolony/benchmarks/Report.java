package org.cellcolony.benchmarks;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the suites that the arguments name, and prints Markdown tables as each one ends. */
public final class Report {
    private static final String NUMBER = "[1-9]\\d{0,2}";
    private static final int DEFAULT_ROUNDS = 3;
    private static final String USAGE =
            "Usage: benchmark [--against COMMIT] [--rounds N] [SUITE | GAME | SCENE | SIDE]...   or: benchmark python";

    private interface Suite {
        Object measure(int rounds) throws RunnerException;
    }

    private final List<Suite> chosen = new ArrayList<>();
    private int rounds = DEFAULT_ROUNDS;

    Report(List<String> arguments) {
        Map<String, Suite> suites = suites();
        List<String> allScenes =
                Stream.concat(Scenes.NAMES.stream(), SceneSuite.WALLED.stream()).toList();
        List<String> games = new ArrayList<>();
        List<String> scenes = new ArrayList<>();
        List<Integer> sides = new ArrayList<>();
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (word.equals("--rounds")) {
                rounds = readRounds(words.hasNext() ? words.next() : "");
            } else if (suites.containsKey(word)) {
                chosen.add(suites.get(word));
            } else if (GameSuite.GAMES.contains(word)) {
                games.add(word);
            } else if (allScenes.contains(word)) {
                scenes.add(word);
            } else if (word.matches(NUMBER)) {
                sides.add(Integer.valueOf(word));
            } else {
                throw new InvalidInputException("'" + word + "' is not a suite " + suites.keySet() + ", a game "
                        + GameSuite.GAMES + ", a scene " + allScenes + " or a side of the meadow");
            }
        }
        chooseUnlessEmpty(games, turns -> GameSuite.measure(games, turns));
        chooseUnlessEmpty(scenes, turns -> SceneSuite.measure(scenes, turns));
        chooseUnlessEmpty(sides, turns -> MeadowRows.measure(sides, turns));
        if (chosen.isEmpty()) {
            chosen.addAll(suites.values());
        }
    }

    private static Map<String, Suite> suites() {
        Map<String, Suite> suites = new LinkedHashMap<>();
        suites.put("peers", turns -> new PeerSuite(32).measure(turns));
        suites.put("games", turns -> GameSuite.measure(GameSuite.GAMES, turns));
        suites.put("scale", turns -> new ScaleSuite(32, 100, 320).measure(turns));
        suites.put("scenes", turns -> SceneSuite.measure(Scenes.NAMES, turns));
        suites.put(
                "terrain",
                turns -> SceneSuite.measure(SceneSuite.WALLED, turns) + ManyCorners.measure(turns) + "\n"
                        + TerrainEditing.measure(turns));
        suites.put("train", Training::measure);
        suites.put("rules", turns -> RuleSuite.measure(32, turns));
        suites.put("fields", FieldStepping::measure);
        suites.put("guard", GuardedGames::measure);
        suites.put("wire", turns -> WireSizes.measure());
        suites.put("sweep", Sweeps::measure);
        return suites;
    }

    private static int readRounds(String count) {
        if (!count.matches(NUMBER)) {
            throw new InvalidInputException("--rounds needs a number from 1 to 999");
        }
        return Integer.parseInt(count);
    }

    private void chooseUnlessEmpty(List<?> names, Suite suite) {
        if (!names.isEmpty()) {
            chosen.add(suite);
        }
    }

    /** Takes suites, single games and scenes, and sides of the meadow; by default, all the suites. */
    public static void main(String[] args) throws RunnerException {
        try {
            if (List.of(args).contains("--help")) {
                System.out.println(USAGE + "\nSuites: " + String.join(", ", suites().keySet()));
                return;
            }
            Report report = new Report(List.of(args));
            // ./benchmark has the arguments checked before it builds another commit.
            if (!Boolean.getBoolean("only.check")) {
                report.print();
            }
        } catch (InvalidInputException e) {
            System.err.println("benchmark: " + e.getMessage());
            System.err.println(USAGE);
            System.exit(2);
        }
    }

    private void print() throws RunnerException {
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        for (Suite suite : chosen) {
            System.out.println(suite.measure(rounds).toString().strip() + "\n");
            EarlierCommit.CHOSEN.map(EarlierCommit::takeTable).ifPresent(System.out::print);
        }
    }
}
