package org.cellcolony.cli;

import java.util.Optional;
import org.cellcolony.Scenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "show",
        description = "Print a scenario, as a start for one of your own.",
        footer = {"", "Example:", "  colony show classic > my-world.yaml"})
final class ShowCommand extends PrintingCommand {
    @Mixin
    ScenarioOptions scenario = new ScenarioOptions();

    @Option(names = "--json", description = "Print JSON, not YAML.")
    boolean json;

    @Override
    String text() {
        Scenario shown = scenario.load(Optional.empty());
        return json ? shown.toJson() : shown.toYaml();
    }
}
