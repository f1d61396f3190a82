package org.cellcolony.cli;

import java.util.concurrent.Callable;
import org.cellcolony.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "run",
        description = "Run a scenario and report how it ended.",
        footer = {
            "",
            "Examples:",
            "  colony run classic --seed 7 --set traits.speed=90",
            "  colony run my-world.yaml --json --stats stats.csv"
        })
final class RunCommand implements Callable<Integer> {
    @Mixin
    ScenarioOptions scenario = new ScenarioOptions();

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public Integer call() {
        try (World world = World.of(scenario.load())) {
            return options.run(world, scenario.source, scenario.file().stream().toList());
        }
    }
}
