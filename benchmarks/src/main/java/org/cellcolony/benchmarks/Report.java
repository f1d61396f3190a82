package org.cellcolony.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import org.cellcolony.error.InvalidInputException;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the suites that the arguments name, and prints a Markdown table as each one ends. */
public final class Report {
    private static final List<String> SUITES = List.of("peers", "scale", "scenes", "rules", "wire", "sweep");
    private static final String NUMBER = "[1-9]\\d{0,2}";

    private final List<String> suites = new ArrayList<>();
    private final List<String> scenes = new ArrayList<>();
    private final List<Integer> sides = new ArrayList<>();
    private OptionalInt rounds = OptionalInt.empty();

    Report(List<String> arguments) {
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (word.equals("--rounds")) {
                String count = words.hasNext() ? words.next() : "";
                if (!count.matches(NUMBER)) {
                    throw new InvalidInputException("--rounds needs a number from 1 to 999");
                }
                rounds = OptionalInt.of(Integer.parseInt(count));
            } else if (SUITES.contains(word)) {
                suites.add(word);
            } else if (SceneSuite.ALL.contains(word)) {
                scenes.add(word);
            } else if (word.matches(NUMBER)) {
                sides.add(Integer.valueOf(word));
            } else {
                throw new InvalidInputException("'" + word + "' is not a suite " + SUITES + ", a scene "
                        + SceneSuite.ALL + " or a side of the meadow");
            }
        }
        if (suites.isEmpty() && scenes.isEmpty() && sides.isEmpty()) {
            suites.addAll(SUITES);
        }
    }

    /** Takes suites, single scenes and sides of the meadow; by default, all the suites. */
    public static void main(String[] args) throws RunnerException, IOException {
        try {
            new Report(List.of(args)).print();
        } catch (InvalidInputException e) {
            System.err.println("benchmark: " + e.getMessage());
            System.err.println("Usage: benchmark [--rounds N] [SUITE | SCENE | SIDE]...   or: benchmark python");
            System.exit(2);
        }
    }

    private void print() throws RunnerException, IOException {
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores\n");
        int turns = rounds.orElse(3);
        for (String suite : suites) {
            System.out.println(
                    switch (suite) {
                        case "peers" -> new PeerSuite(32).measure(turns).toString();
                        case "scale" ->
                            new ScaleSuite(32, 100, 320).measure(turns).toString();
                        case "scenes" ->
                            SceneSuite.measure(SceneSuite.ALL, turns).toString();
                        case "rules" -> RuleSuite.measure(32, turns).toString();
                        case "wire" -> WireSizes.measure().toString();
                        default -> Sweeps.measure(rounds.orElse(9));
                    });
        }
        if (!scenes.isEmpty()) {
            System.out.println(SceneSuite.measure(scenes, turns));
        }
        if (!sides.isEmpty()) {
            System.out.println(MeadowRows.measure(sides, turns));
        }
    }
}
