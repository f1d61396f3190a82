package org.cellcolony.cli.internal.tournament;

import static java.util.Objects.requireNonNull;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.ai.contest.TournamentBuilder;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.ai.internal.contest.EntryFolder;
import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.cli.internal.options.CoresOption;
import org.cellcolony.cli.internal.options.LimitOptions;
import org.cellcolony.cli.internal.options.ScenarioOptions;
import org.cellcolony.cli.internal.options.ScenarioWarnings;
import org.cellcolony.cli.internal.output.Failures;
import org.cellcolony.cli.internal.output.Interruption;
import org.cellcolony.cli.internal.output.Outputs;
import org.cellcolony.cli.internal.output.Progress;
import org.cellcolony.cli.internal.run.RunOptions;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.error.SimulationException;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.sweep.internal.storage.BatchFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "tournament",
        description = "Play policies against each other, from both sides, and rate them.",
        footer = {
            "",
            "Examples:",
            "  colony tournament duel classic forager raider",
            "  colony tournament duel learned.json classic --games 200 --json",
            "  colony tournament duel entries/ --also-on maze --guard --out results",
            "  colony tournament duel entries/ --also-on maze --guard --out results --rerun 17 --replay game17.html"
        })
public final class TournamentCommand implements Callable<Integer> {
    @Mixin
    ScenarioOptions source = new ScenarioOptions();

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "POLICY",
            description =
                    "Two or more: a built-in name, a trained .json or .onnx file, a .java file or a folder of them,"
                            + " lib.jar:com.acme.Hunter, or [LABEL=]exec:COMMAND. Or a folder of such entries.")
    List<String> entrants = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each pair on each map, rounded up to an even number. The default is "
                    + Tournament.DEFAULT_GAMES + ".")
    String games = Integer.toString(Tournament.DEFAULT_GAMES);

    @Option(
            names = "--also-on",
            paramLabel = "SCENARIO",
            description = "Play all games on this map too. May be repeated.")
    List<String> moreMaps = new ArrayList<>();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Keep the games in a folder, with games.csv and report.html. The same command again resumes it.")
    @Nullable
    String out;

    @Mixin
    CoresOption cores = new CoresOption();

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Run on Apache Spark: a cluster's URL, or local[2]. Needs --out.")
    @Nullable
    String spark;

    @Option(
            names = "--rerun",
            paramLabel = "GAME",
            description = "Repeat one game alone, as 'colony run' would. The flags below but --json go only with it.")
    @Nullable
    String rerun;

    @Mixin
    RunOptions options = new RunOptions();

    @Override
    public Integer call() {
        try (Outputs outputs = new Outputs()) {
            if (rerun == null && options.asksForMoreThanTheResult()) {
                throw new InvalidInputException(
                        "a replay, a snapshot, a profile, a trace or a table of one game needs --rerun GAME");
            }
            Scenario scenario = source.load(Optional.empty(), limits.loader());
            TournamentBuilder builder = builder(scenario);
            Optional<Path> folder = Optional.ofNullable(out).map(InputFiles::path);
            folder.ifPresent(path -> outputs.addFolder(BatchFolder.files(path), rerun == null));
            return rerun == null
                    ? play(builder, folder, scenario.seed())
                    : repeat(builder.build(), rerun, folder, outputs);
        }
    }

    /** A map goes by what was typed. The Python package hands over a dict in a temporary file, whose name means nothing. */
    private static String label(String typed, Scenario map) {
        return typed.matches("(?s).*\\.cellcolony-\\w+\\.json") ? map.name() : typed;
    }

    private TournamentBuilder builder(Scenario scenario) {
        TournamentBuilder builder = Tournament.builder(label(source.name(), scenario), scenario)
                .games((int) Arguments.number("--games", games, Range.whole(1, 1_000_000)))
                .threads(cores.count())
                .allowCode(true)
                .onWarning(options::warn);
        limits.guard().ifPresent(builder::guard);
        limits.timeLimit().ifPresent(builder::timeLimit);
        Optional.ofNullable(spark).ifPresent(builder::spark);
        List<Scenario> maps = new ArrayList<>(List.of(scenario));
        for (String name : moreMaps) {
            Scenario map = source.loadOther(name, limits.loader());
            maps.add(map);
            builder.alsoOn(label(name, map), map);
        }
        addTypedNeutrals(scenario, builder);
        entrants.forEach(name -> enter(name, builder));
        maps.forEach(map -> ScenarioWarnings.print(map, options.err()));
        return builder;
    }

    private static void enter(String name, TournamentBuilder builder) {
        String[] labelled = name.split("=", 2);
        if (labelled.length == 2 && !BotCommand.isNamedBy(name) && BotCommand.isNamedBy(labelled[1])) {
            builder.enter(labelled[0], labelled[1]);
        } else if (EntryFolder.isNamedBy(name)) {
            builder.enterAll(InputFiles.path(name));
        } else {
            builder.enter(name);
        }
    }

    private void addTypedNeutrals(Scenario scenario, TournamentBuilder builder) {
        source.typedPolicies(scenario).forEach((colony, name) -> {
            if (scenario.contenders().contains(colony)) {
                throw new InvalidInputException("--policy: the entrants play colony " + Words.quote(colony)
                        + "; only a neutral colony takes another policy");
            }
            // The scenario's spec has the parameters of --set, which may also have named another policy.
            PolicySpec spec = requireNonNull(scenario.policies().get(colony));
            if (spec.name().equalsIgnoreCase(name)) {
                builder.policy(colony, limits.loader().load(spec));
            }
        });
    }

    private int repeat(Tournament tournament, String number, Optional<Path> folder, Outputs outputs) {
        if (folder.isPresent() && !tournament.isStartedIn(folder.get())) {
            throw new InvalidInputException(out + ": there is no tournament in this folder");
        }
        long game = (long) Arguments.number("--rerun", number, Range.whole(0, (double)
                Math.max(0, tournament.totalGames() - 1)));
        try (World world = tournament.world(game)) {
            options.warn(world.scenario().name());
            return options.run(world, "game " + game, outputs);
        }
    }

    private int play(TournamentBuilder builder, Optional<Path> folder, long seed) {
        TournamentResult result;
        try (Interruption interruption = new Interruption();
                Progress progress = new Progress(builder.build().totalGames(), " games", options.err())) {
            Tournament tournament = builder.onProgress(played -> progress.update(played, () -> ""))
                    .stopWhen(interruption::isRequested)
                    .build();
            try {
                result = folder.isPresent() ? tournament.run(folder.get()) : tournament.run();
            } catch (CancellationException stopped) {
                progress.wipe();
                options.warn("interrupted" + (folder.isPresent() ? "; the same command goes on from here" : ""));
                return Interruption.EXIT_CODE;
            }
        } catch (SimulationException failure) {
            if (limits.guard().isEmpty() && failure.colony().isPresent()) {
                options.warn(
                        "a policy failed, which ends the tournament; with --guard, an entry forfeits and the others go on");
            }
            throw failure;
        } catch (UncheckedIOException e) {
            throw Failures.ofBatch(e);
        }
        options.out().print(options.printsJson() ? TournamentJson.of(result, seed) : TournamentText.of(result));
        folder.ifPresent(path -> options.err()
                .println("The games are in " + path.resolve("games.csv") + ", and the page is "
                        + path.resolve("report.html") + "."));
        return 0;
    }
}
