package org.cellcolony.cli.internal.tune;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.Scenario;
import org.cellcolony.ai.contest.Tuning;
import org.cellcolony.ai.contest.TuningBuilder;
import org.cellcolony.ai.contest.TuningResult;
import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.cli.internal.options.CoresOption;
import org.cellcolony.cli.internal.options.PolicyFiles;
import org.cellcolony.cli.internal.options.ScenarioOptions;
import org.cellcolony.cli.internal.options.ScenarioWarnings;
import org.cellcolony.cli.internal.output.Outputs;
import org.cellcolony.cli.internal.output.Progress;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "tune",
        description = "Search for the traits or policy parameters with which a colony wins most.",
        footer = {
            "",
            "Examples:",
            "  colony tune duel --colony red --vary traits.speed=40..120 --out tuned.yaml",
            "  colony tune duel --colony red --policy red=forager \\",
            "      --vary parameters.fleeDistance=0..300 --out tuned.yaml"
        })
public final class TuneCommand implements Runnable {
    private static final Range COUNT = Range.whole(1, 1_000_000);

    @Mixin
    ScenarioOptions source = new ScenarioOptions();

    @Option(names = "--colony", required = true, paramLabel = "NAME", description = "The colony that should win.")
    String colony = "";

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "KEY=MIN..MAX",
            arity = "1..*",
            description =
                    "A number to search. traits.X and parameters.X are the colony's own; other keys are as for --set. May be repeated.")
    List<String> ranges = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE.yaml", description = "Where the tuned scenario goes.")
    String out = "";

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each candidate. The default is " + Tuning.DEFAULT_GAMES + ".")
    String games = Integer.toString(Tuning.DEFAULT_GAMES);

    @Option(
            names = "--generations",
            paramLabel = "N",
            description = "Rounds of the search. The default is " + Tuning.DEFAULT_GENERATIONS + ".")
    String generations = Integer.toString(Tuning.DEFAULT_GENERATIONS);

    @Option(
            names = "--check-games",
            paramLabel = "N",
            description = "Fresh seeds for the final check. The default is " + Tuning.DEFAULT_CHECK_GAMES + ".")
    String checkGames = Integer.toString(Tuning.DEFAULT_CHECK_GAMES);

    @Mixin
    CoresOption cores = new CoresOption();

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public void run() {
        try (Outputs outputs = new Outputs()) {
            tune(outputs);
        }
    }

    private void tune(Outputs outputs) {
        CommandLine command = requireNonNull(spec).commandLine();
        Scenario scenario = source.load(Optional.empty());
        TuningBuilder tuning = Tuning.builder(scenario, colony)
                .games((int) Arguments.number("--games", games, COUNT))
                .generations((int) Arguments.number("--generations", generations, COUNT))
                .checkGames((int) Arguments.number("--check-games", checkGames, COUNT))
                .threads(cores.count());
        ranges.forEach(range -> vary(tuning, range));
        PolicyFiles policyFiles = source.policyFiles(scenario);
        policyFiles.makers().forEach(tuning::policy);
        Path file = outputs.reserve("--out", out).orElseThrow();
        ScenarioWarnings.print(scenario, command.getErr());
        TuningResult result;
        try (Progress progress = new Progress(tuning.build().totalGames(), " games", command.getErr())) {
            result = tuning.onProgress(played -> progress.update(played, () -> ""))
                    .build()
                    .run();
        }
        // The values cost minutes, so they are shown even if the disk has filled up since.
        command.getOut().print(json ? TuneReport.json(result, colony) : TuneReport.text(result, colony));
        TunedScenarioFile.write(result.scenario(), policyFiles.byColony(), source::fileNamed, file);
        if (!json) {
            command.getOut().print("Wrote " + out + ".\n");
        }
    }

    private static void vary(TuningBuilder tuning, String range) {
        Map.Entry<String, String> pair = Arguments.pair("--vary", "KEY=MIN..MAX", range);
        List<String> bounds = List.of(pair.getValue().split("\\.\\.", -1));
        if (bounds.size() != 2 || bounds.get(0).isBlank() || bounds.get(1).isBlank() || range.contains("...")) {
            throw new InvalidInputException("--vary: expected KEY=MIN..MAX, but found " + Words.quote(range));
        }
        String flag = "--vary " + pair.getKey();
        Range finite = Range.of(-1e15, 1e15);
        tuning.vary(
                pair.getKey(),
                Arguments.number(flag, bounds.get(0), finite),
                Arguments.number(flag, bounds.get(1), finite));
    }
}
