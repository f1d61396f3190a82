package org.cellcolony.cli.internal.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.learn.ActionSet;
import org.cellcolony.ai.learn.Generation;
import org.cellcolony.ai.learn.Model;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.ai.learn.TrainerBuilder;
import org.cellcolony.ai.learn.TrainingMethod;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.cli.internal.options.Arguments;
import org.cellcolony.cli.internal.options.CodeOption;
import org.cellcolony.cli.internal.options.CoresOption;
import org.cellcolony.cli.internal.options.PolicyFiles;
import org.cellcolony.cli.internal.options.ScenarioArguments;
import org.cellcolony.cli.internal.options.ScenarioWarnings;
import org.cellcolony.cli.internal.output.Interruption;
import org.cellcolony.cli.internal.output.Outputs;
import org.cellcolony.cli.internal.output.Progress;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.FileUses;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "train",
        description = "Train a small neural network to play a colony. The same command again resumes it.",
        footer = {
            "",
            "Example:",
            "  colony train duel --colony red --against classic --out learned.json",
            "  colony train duel maze level:1..100 --colony red --against raider self --method ppo --out wide.json",
            "  colony tournament duel learned.json classic"
        })
public final class TrainCommand implements Callable<Integer> {
    private static final String SELF = "self";

    @Spec
    @Nullable
    CommandSpec spec;

    @Mixin
    ScenarioArguments source = new ScenarioArguments();

    @Parameters(
            index = "1..*",
            paramLabel = "SCENARIO",
            description =
                    "More scenarios, which share the games equally. level:1..100 stands for those generated levels, as one share.")
    List<String> moreScenarios = new ArrayList<>();

    @Option(names = "--method", paramLabel = "NAME", description = "evolution, which is the default, or ppo.")
    String method = "evolution";

    @Option(
            names = "--observer",
            paramLabel = "NAME",
            description = "What the network sees, such as basic+tactics. The default is ${DEFAULT-VALUE}.")
    String observer = "basic";

    @Option(
            names = "--action-set",
            paramLabel = "NAME",
            description = "What it can do: basic, which is the default, or basic+tactics.")
    String actionSet = "basic";

    @Option(names = "--colony", required = true, paramLabel = "NAME", description = "The colony that learns.")
    String colony = "";

    @Option(
            names = "--against",
            arity = "1..*",
            paramLabel = "POLICY",
            description = "Opponents, which take turns; 'self' stands for past selves. The default is the scenario's.")
    List<String> against = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE.json", description = "Where the network goes.")
    String out = "";

    @Option(names = "--generations", paramLabel = "N", description = "The default is ${DEFAULT-VALUE}.")
    String generations = "50";

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games in each generation after the first, an even number. The default is ${DEFAULT-VALUE}.")
    String games = "32";

    @Option(
            names = "--interval",
            paramLabel = "N",
            description = "Ticks between decisions. The default is ${DEFAULT-VALUE}.")
    String interval = Integer.toString(Model.DEFAULT_INTERVAL);

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the training. The default is ${DEFAULT-VALUE}.")
    String seed = "1";

    @Option(names = "--curve", paramLabel = "FILE.csv", description = "Write a row for each generation.")
    @Nullable
    String curve;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Keep the checkpoint here, also after the end, so that more generations can follow.")
    @Nullable
    String checkpoint;

    @Mixin
    CodeOption code = new CodeOption();

    @Mixin
    CoresOption cores = new CoresOption();

    @Override
    public Integer call() {
        try (Outputs outputs = new Outputs()) {
            return train(outputs);
        }
    }

    private int train(Outputs outputs) {
        if (!out.toLowerCase(Locale.ROOT).endsWith(".json")) {
            throw new InvalidInputException("--out " + out + ": the name of a trained policy has to end in .json");
        }
        TrainingScenarios scenarios = new TrainingScenarios(source, moreScenarios, code);
        Scenario scenario = scenarios.first();
        PolicyFiles policyFiles =
                new PolicyFiles(scenario, scenarios.firstSource(), Map.of(), code, PolicyLoader.allowingCode());
        TrainerBuilder builder = builder(scenarios, policyFiles);
        int last = (int) Arguments.number("--generations", generations, Range.whole(0, 1e6));
        protect(scenarios.firstSource(), policyFiles, outputs.uses());
        ScenarioWarnings.print(scenario, err());
        try (Interruption interruption = new Interruption()) {
            Path network = outputs.reserve("--out", out).orElseThrow();
            Optional<Path> curveFile = outputs.reserve("--curve", curve);
            Path saved = outputs.reserve("--checkpoint", Objects.requireNonNullElse(checkpoint, out + ".checkpoint"))
                    .orElseThrow();
            try (Trainer trainer = start(builder, saved, last)) {
                if (!trainUntil(trainer, last, saved, interruption)) {
                    err().println("colony: interrupted; the same command goes on from " + saved);
                    return Interruption.EXIT_CODE;
                }
                TextOutput.writeWhole(network, trainer.network().toJson());
                curveFile.ifPresent(
                        path -> TextOutput.writeWhole(path, file -> LearningCurve.writeCsv(trainer.curve(), file)));
                if (checkpoint == null) {
                    saved.toFile().delete();
                }
                requireNonNull(spec)
                        .commandLine()
                        .getOut()
                        .print(LearningCurve.text(trainer.curve()) + "Wrote " + out + ".\n");
                return 0;
            }
        }
    }

    /**
     * The scenario's trained policies are read later, by the games. No game plays that of the colony in training, so the
     * network may take its place.
     */
    private void protect(ScenarioArguments first, PolicyFiles policyFiles, FileUses uses) {
        first.storedPolicyFile(colony)
                .filter(file -> FileUses.isSameFile(file, InputFiles.path(out)))
                .ifPresent(uses::removeInput);
        policyFiles.byColony().forEach((player, file) -> {
            if (!player.equals(colony) || !FileUses.isSameFile(file, InputFiles.path(out))) {
                uses.addInput(file);
            }
        });
    }

    private TrainerBuilder builder(TrainingScenarios scenarios, PolicyFiles policyFiles) {
        TrainerBuilder builder = scenarios
                .trainer(colony)
                .method(TrainingMethod.valueOf(
                        Problems.checkKnown("method", method.toLowerCase(Locale.ROOT), List.of("evolution", "ppo"))
                                .toUpperCase(Locale.ROOT)))
                .observer(Observers.parse(observer))
                .actionSet(ActionSet.parse(actionSet))
                .seed(Arguments.exactLong("--seed", seed))
                .games((int) Arguments.number("--games", games, Range.whole(2, 10_000)))
                .interval((int) Arguments.number("--interval", interval, Range.whole(1, 1e6)))
                .threads(cores.count());
        policyFiles.load().forEach(builder::policy);
        for (String opponent : against) {
            if (opponent.equalsIgnoreCase(SELF)) {
                builder.againstPastSelves();
            } else {
                builder.against(PolicyLoader.allowingCode().load(opponent));
            }
        }
        return builder;
    }

    private Trainer start(TrainerBuilder builder, Path saved, int last) {
        if (!Files.isRegularFile(saved)) {
            return builder.build();
        }
        Trainer trainer = builder.resume(InputFiles.readBytes(saved), saved.toString());
        int done = trainer.curve().size();
        if (done > last) {
            throw new InvalidInputException(saved + ": it is already at generation " + done
                    + "; ask for at least as many, or delete this file to start again");
        }
        err().println("Going on from generation " + done + " in " + saved + ".");
        long older = trainer.curve().stream()
                .filter(generation -> generation.rulesVersion() < World.rulesVersion())
                .count();
        if (older > 0) {
            err().println("colony: " + saved + " has " + Words.count(older, "generation", "generations")
                    + " from older rules, and goes on under rules version " + World.rulesVersion()
                    + "; --curve says which rules made each");
        }
        return trainer;
    }

    /** Returns false if it was interrupted first. */
    private boolean trainUntil(Trainer trainer, int last, Path saved, Interruption interruption) {
        try (Progress progress = new Progress(last, "", err())) {
            progress.update(trainer.curve().size(), () -> "");
            while (trainer.curve().size() < last && !interruption.isRequested()) {
                Generation done = trainer.step();
                TextOutput.writeWhole(saved, new String(trainer.checkpoint(), UTF_8));
                progress.update(done.number(), () -> "score " + Math.round(100 * done.score()) + "%");
            }
            return trainer.curve().size() == last;
        }
    }

    private PrintWriter err() {
        return requireNonNull(spec).commandLine().getErr();
    }
}
