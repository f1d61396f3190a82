package org.cellcolony.cli.internal.scenario;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.Frame;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.WorldView;
import org.cellcolony.cli.internal.options.ScenarioArguments;
import org.cellcolony.cli.internal.options.ScenarioOptions;
import org.cellcolony.cli.internal.sweep.SweepText;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.Sweep;
import org.cellcolony.sweep.SweepPlan;
import org.cellcolony.sweep.internal.plan.ScenarioCode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "validate",
        description = "Check a scenario, a plan or a snapshot without running it, and list all its problems.")
public final class ValidateCommand extends PrintingCommand {
    @Mixin
    ScenarioOptions source = new ScenarioOptions();

    @Override
    String text() {
        return source.file()
                .filter(Snapshot::isSnapshot)
                .map(this::checkSnapshot)
                .orElseGet(this::checkScenarioOrPlan);
    }

    /** A scenario may be large and a plan is small, so this order parses no large file twice. */
    private String checkScenarioOrPlan() {
        try {
            return checkScenario();
        } catch (InvalidInputException e) {
            SweepPlan plan = SweepPlan.load(
                    source.file().filter(ScenarioArguments::isPlan).orElseThrow(() -> e));
            return SweepText.check(
                    source.name(),
                    plan,
                    Sweep.builder(plan).allowCode(source.allowsCode()).build().check(),
                    source.allowsCode());
        }
    }

    private String checkSnapshot(Path file) {
        Snapshot snapshot = Snapshot.load(file);
        Frame frame = snapshot.frame();
        return source.name() + " is a valid snapshot at " + Words.of(frame.seconds()) + " s: " + contents(frame) + ".\n"
                + warnings(frame) + codeNote(snapshot.policies()) + codeNote(snapshot.scenario());
    }

    private String checkScenario() {
        Scenario scenario =
                source.allowsCode() ? source.load(Optional.empty()) : source.loadWithoutCode(Optional.empty());
        boolean skipsCode =
                !source.allowsCode() && !ScenarioCode.namesIn(scenario).isEmpty();
        scenario.files().forEach(scenario::readFile);
        WorldBuilder builder = World.builder(skipsCode ? ScenarioCode.without(scenario) : scenario);
        boolean checksCode =
                source.allowsCode() || !source.typedPolicies(scenario).isEmpty();
        if (checksCode) {
            source.policyFiles(scenario).load().forEach(builder::policy);
        } else {
            codePlayers(scenario.policies()).forEach(colony -> builder.policy(colony.getKey(), (cell, next) -> {}));
        }
        try (World world = builder.build()) {
            return source.name() + " is a valid scenario: " + contents(world) + ".\n" + warnings(world)
                    + (checksCode ? "" : codeNote(scenario.policies())) + (skipsCode ? codeNote(scenario) : "");
        }
    }

    private static String warnings(WorldView world) {
        return world.warnings().stream().map(text -> "Warning: " + text + "\n").collect(Collectors.joining());
    }

    private static Stream<Map.Entry<String, PolicySpec>> codePlayers(Map<String, PolicySpec> policies) {
        return policies.entrySet().stream().filter(colony -> colony.getValue().namesCode());
    }

    private static String codeNote(Map<String, PolicySpec> policies) {
        return codePlayers(policies)
                .map(colony -> "Colony " + Words.quote(colony.getKey()) + " plays the code "
                        + Words.quote(colony.getValue().name())
                        + ", which was not checked and runs only with --allow-code.\n")
                .collect(Collectors.joining());
    }

    private static String codeNote(Scenario scenario) {
        return ScenarioCode.namesIn(scenario).stream()
                .map(code -> "It names the code " + Words.quote(code)
                        + ", which was not checked and runs only with --allow-code.\n")
                .collect(Collectors.joining());
    }

    private static String contents(WorldView world) {
        return Words.count(world.colonies().size(), "colony", "colonies") + ", "
                + Words.count(world.population(), "cell", "cells") + " and "
                + Words.count(world.food().size(), "food base", "food bases")
                + (world.fields().isEmpty()
                        ? ""
                        : ", with " + Words.count(world.fields().size(), "field", "fields") + ",")
                + " in a world of "
                + Words.of(world.width()) + " by " + Words.of(world.height());
    }
}
