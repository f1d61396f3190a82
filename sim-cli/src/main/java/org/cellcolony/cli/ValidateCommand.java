package org.cellcolony.cli;

import org.cellcolony.World;
import org.cellcolony.internal.document.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "validate", description = "Check a scenario without running it, and list all its problems.")
final class ValidateCommand extends PrintingCommand {
    @Mixin
    ScenarioOptions scenario = new ScenarioOptions();

    @Override
    String text() {
        try (World world = World.of(scenario.load())) {
            return scenario.source + " is a valid scenario: " + contents(world) + ".\n";
        }
    }

    private static String contents(World world) {
        return Phrases.count(world.colonies().size(), "colony", "colonies") + ", "
                + Phrases.count(world.population(), "cell", "cells") + " and "
                + Phrases.count(world.food().size(), "food base", "food bases") + " in a world of "
                + Words.of(world.width()) + " by " + Words.of(world.height());
    }
}
