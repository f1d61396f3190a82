package org.cellcolony.cli.internal.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cellcolony.Scenario;
import org.cellcolony.ai.PolicyLoader;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.ai.learn.TrainerBuilder;
import org.cellcolony.cli.internal.options.CodeOption;
import org.cellcolony.cli.internal.options.PolicyFiles;
import org.cellcolony.cli.internal.options.ScenarioArguments;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;

/** The scenarios that a training names. Each argument is one group: a scenario, or a range of generated levels. */
final class TrainingScenarios {
    private static final Pattern LEVELS = Pattern.compile("(?i)level:(\\d{1,18})\\.\\.(\\d{1,18})");
    private static final int MOST_LEVELS = 10_000;

    private final List<List<Scenario>> groups = new ArrayList<>();
    private final ScenarioArguments firstSource;

    TrainingScenarios(ScenarioArguments source, List<String> more, CodeOption code) {
        List<List<ScenarioArguments>> sources = Stream.concat(Stream.of(source.name()), more.stream())
                .map(name -> namesIn(name).stream().map(source::withName).toList())
                .toList();
        firstSource = sources.get(0).get(0);
        for (List<ScenarioArguments> group : sources) {
            groups.add(group.stream().map(each -> load(each, code)).toList());
        }
    }

    private Scenario load(ScenarioArguments source, CodeOption code) {
        Scenario scenario = code.allow(source.load(), PolicyLoader.allowingCode());
        if (!source.equals(firstSource)) {
            // Only its checks are wanted. A world of a further scenario loads its own policies.
            new PolicyFiles(scenario, source, Map.of(), code, PolicyLoader.allowingCode()).load();
        }
        return scenario;
    }

    private static List<String> namesIn(String argument) {
        Matcher range = LEVELS.matcher(argument);
        if (!range.matches()) {
            return List.of(argument);
        }
        long first = Long.parseLong(range.group(1));
        long last = Long.parseLong(range.group(2));
        if (last < first || last - first >= MOST_LEVELS) {
            throw new InvalidInputException(
                    argument + ": give the lower seed first, and up to " + Words.grouped(MOST_LEVELS) + " levels");
        }
        return LongStream.rangeClosed(first, last)
                .mapToObj(seed -> "level:" + seed)
                .toList();
    }

    Scenario first() {
        return groups.get(0).get(0);
    }

    ScenarioArguments firstSource() {
        return firstSource;
    }

    TrainerBuilder trainer(String colony) {
        TrainerBuilder builder = Trainer.builder(groups.get(0), colony);
        groups.stream().skip(1).forEach(builder::alsoOn);
        return builder;
    }
}
