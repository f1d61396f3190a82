package org.cellcolony.cli.internal.scenario;

import java.util.Optional;
import org.cellcolony.Scenario;
import org.cellcolony.cli.internal.options.ScenarioOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "show",
        description = "Print a scenario, as a start for one of your own.",
        footer = {"", "Example:", "  colony show classic > my-world.yaml"})
public final class ShowCommand extends PrintingCommand {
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
