package org.cellcolony.verification.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.cellcolony.cli.Main;

/** The JSON keys and CSV columns that the command on the class path writes, one on each line. */
final class OutputKeys {
    /** Blue has no cell and red stands on an objective, so that keys which may be null have a value. */
    private static final String SCENARIO = """
            world: {width: 600, height: 600}
            species: [{name: scout}]
            mutation: {speed: {min: 10, max: 200, step: 5}}
            objectives: [{x: 100, y: 100, radius: 200}]
            colonies: [{name: red, cells: [{x: 100, y: 100, species: scout}]}, {name: blue}]
            stop: {seconds: 2}
            """;

    private static final String PLAN = """
            scenario: scenario.yaml
            replicates: 2
            vary: {traits.armour: [0, 1]}
            series: {everySeconds: 1}
            """;

    private final Path folder;
    private final Set<String> keys = new TreeSet<>();

    private OutputKeys(Path folder) {
        this.folder = folder;
    }

    /** Takes an empty folder to work in. */
    static Set<String> find(Path folder) throws Exception {
        Files.writeString(folder.resolve("scenario.yaml"), SCENARIO);
        Files.writeString(folder.resolve("plan.yaml"), PLAN);
        OutputKeys found = new OutputKeys(folder);
        found.addJson(
                "run scenario.yaml --stats stats.csv --cells cells.csv --lineage lineage.csv --save run.snapshot");
        found.addJson("resume run.snapshot --seconds 3");
        found.addJson("show scenario.yaml");
        found.addJson("sweep plan.yaml --out .");
        found.addJson("tournament duel classic idle --seconds 1 --games 2");
        found.addJson(
                "tune duel --colony red --vary speed=40..90 --seconds 1 --games 1 --generations 1 --check-games 2 --out tuned.yaml");
        found.colony(
                "train duel --colony red --seconds 1 --games 2 --generations 1 --out network.json --curve curve.csv");
        for (String table : List.of("stats", "cells", "lineage", "runs", "series", "summary", "curve")) {
            found.addColumns(table + ".csv");
        }
        found.addSummaryMeasures();
        return found.keys;
    }

    private void addJson(String arguments) throws Exception {
        String command = arguments.substring(0, arguments.indexOf(' '));
        JsonLeaves.of(colony(arguments + " --json")).forEach((path, value) -> {
            if (!value.isNull()) {
                keys.add(command + " --json: " + path.replaceAll("\\[\\d+]", "[]") + " is a "
                        + value.getNodeType().name().toLowerCase(Locale.ROOT));
            }
        });
    }

    private void addColumns(String table) throws IOException {
        CsvTable.read(folder.resolve(table)).get(0).keySet().forEach(column -> keys.add(table + ": " + column));
    }

    private void addSummaryMeasures() throws IOException {
        CsvTable.read(folder.resolve("summary.csv"))
                .forEach(row -> keys.add("summary.csv: measure " + row.get("measure")));
    }

    private String colony(String arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" ", -1)));
        Path errors = folder.resolve("errors.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new AssertionError("colony " + arguments + " failed: " + Files.readString(errors));
        }
        return out;
    }
}
