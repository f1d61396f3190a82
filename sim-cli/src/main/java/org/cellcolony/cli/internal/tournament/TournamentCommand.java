package org.cellcolony.cli.internal.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cellcolony.Scenario;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.ai.contest.TournamentBuilder;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.cli.internal.options.CoresOption;
import org.cellcolony.cli.internal.options.ScenarioOptions;
import org.cellcolony.cli.internal.options.ScenarioWarnings;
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
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "tournament",
        description = "Play policies against each other, from both sides, and rate them.",
        footer = {
            "",
            "Examples:",
            "  colony tournament duel classic forager raider",
            "  colony tournament duel learned.json classic --games 200 --json"
        })
public final class TournamentCommand implements Runnable {
    @Mixin
    ScenarioOptions source = new ScenarioOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "POLICY",
            description =
                    "Two or more: a built-in name, a trained .json or .onnx file, a .java file, or lib.jar:com.acme.Hunter.")
    List<String> entrants = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each pair, rounded up to an even number. The default is "
                    + Tournament.DEFAULT_GAMES + ".")
    String games = Integer.toString(Tournament.DEFAULT_GAMES);

    @Mixin
    CoresOption cores = new CoresOption();

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    public void run() {
        CommandLine command = requireNonNull(spec).commandLine();
        Scenario scenario = source.load(Optional.empty());
        TournamentBuilder tournament = Tournament.builder(scenario)
                .games((int) Arguments.number("--games", games, Range.whole(1, 1_000_000)))
                .threads(cores.count());
        loadNeutrals(scenario, tournament);
        entrants.forEach(
                name -> tournament.enter(name, PolicyLoader.allowingCode().load(name)));
        ScenarioWarnings.print(scenario, command.getErr());
        TournamentResult result;
        try (Progress progress = new Progress(tournament.build().totalGames(), " games", command.getErr())) {
            result = tournament
                    .onProgress(played -> progress.update(played, () -> ""))
                    .build()
                    .run();
        }
        command.getOut()
                .print(json ? TournamentJson.of(result, scenario.seed()) : TournamentText.of(result, source.name()));
    }

    /** What the scenario names for the two sides never plays, so it is not loaded. */
    private void loadNeutrals(Scenario scenario, TournamentBuilder tournament) {
        Map<String, String> chosen = source.typedPolicies(scenario);
        Map<String, Object> vacated = new LinkedHashMap<>();
        for (String side : scenario.contenders()) {
            if (chosen.containsKey(side)) {
                throw new InvalidInputException("--policy: the entrants play colony " + Words.quote(side)
                        + "; only a neutral colony takes another policy");
            }
            vacated.put("colonies." + side + ".policy", "idle");
            vacated.put("colonies." + side + ".parameters", Map.of());
        }
        source.policyFiles(scenario.with(vacated)).load().forEach(tournament::policy);
    }
}
