package org.cellcolony.ai.contest;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Guard;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.contest.Entrant;
import org.cellcolony.ai.internal.contest.EntryFolder;
import org.cellcolony.ai.internal.contest.GameStore;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;

/**
 * Sets up a tournament. Start from {@link Tournament#builder}.
 *
 * @since 0.2.0
 */
public final class TournamentBuilder {
    final Map<String, Scenario> maps = new LinkedHashMap<>();
    final List<String> sides;
    final Map<String, Entrant> entrants = new LinkedHashMap<>();
    final Map<String, Policy> neutrals = new LinkedHashMap<>();

    /** The labels of the code that was entered by name, and so needs permission. */
    final List<String> namedCode = new ArrayList<>();

    final List<String> warnings = new ArrayList<>();
    int gamesPerPair = Tournament.DEFAULT_GAMES;
    long seed;
    boolean allowsCode;
    CodeLimits limits = CodeLimits.DEFAULT;
    Optional<String> master = Optional.empty();
    Consumer<String> onWarning =
            message -> System.getLogger(Tournament.class.getName()).log(System.Logger.Level.WARNING, message);
    private int threads = Runtime.getRuntime().availableProcessors();
    private LongConsumer listener = games -> {};
    private BooleanSupplier stop = () -> false;

    TournamentBuilder(String name, Scenario scenario) {
        seed = scenario.seed();
        sides = sidesOf(scenario, "this one");
        maps.put(name, scenario);
    }

    private TournamentBuilder(TournamentBuilder other) {
        maps.putAll(other.maps);
        sides = other.sides;
        entrants.putAll(other.entrants);
        neutrals.putAll(other.neutrals);
        namedCode.addAll(other.namedCode);
        warnings.addAll(other.warnings);
        gamesPerPair = other.gamesPerPair;
        seed = other.seed;
        allowsCode = other.allowsCode;
        limits = other.limits;
        master = other.master;
        onWarning = other.onWarning;
        threads = other.threads;
        listener = other.listener;
        stop = other.stop;
    }

    private static List<String> sidesOf(Scenario scenario, String which) {
        List<String> sides = scenario.contenders();
        if (sides.size() != 2) {
            throw new InvalidInputException(
                    "a tournament needs a scenario with two colonies that are not neutral, such as duel; " + which
                            + " has " + sides.size() + ": " + String.join(", ", sides));
        }
        if (scenario.teamOf(sides.get(0)).equals(scenario.teamOf(sides.get(1)))) {
            throw new InvalidInputException(
                    "a tournament needs two sides, but " + String.join(" and ", sides) + " are of one team");
        }
        return sides;
    }

    /** Adds a map. Every pair plays all its games on each. */
    public TournamentBuilder alsoOn(String name, Scenario scenario) {
        sidesOf(scenario, Words.quote(name));
        if (maps.putIfAbsent(name, scenario) != null) {
            throw new InvalidInputException("the map " + Words.quote(name) + " is given twice");
        }
        return this;
    }

    /**
     * Enters a policy under a label of its own. The one object plays all its games, several at once, and no guard looks into it.
     * Only if a {@link org.cellcolony.ai.PolicyLoader} made it from code is it {@linkplain #enter(String) treated as code}, under that loader's limits where this builder sets none.
     */
    public TournamentBuilder enter(String label, Policy policy) {
        return add(Entrant.of(label, policy));
    }

    /**
     * Enters a policy by any name that a {@link org.cellcolony.ai.PolicyLoader} takes, which is also its label. Its file is read
     * now. Code needs {@link #allowCode}, and each game gets a fresh copy of it, static fields included.
     */
    public TournamentBuilder enter(String name) {

        return enter(name, name);
    }

    /** As {@link #enter(String)}, under a label of its own. */
    public TournamentBuilder enter(String label, String name) {
        return addNamed(Entrant.named(label, name, Path.of("")));
    }

    /**
     * Enters each {@code .java} file, folder of sources, jar with one policy and trained file in a folder, under its name there.
     * Other files get a {@linkplain #onWarning warning}.
     */
    public TournamentBuilder enterAll(Path folder) {
        EntryFolder found = EntryFolder.read(folder);
        found.entrants().forEach(this::addNamed);
        if (!found.leftOut().isEmpty()) {
            warnings.add(
                    "left out of " + folder + ": " + Words.visible(String.join(", ", found.leftOut()))
                            + "; an entry is a .java file, a folder of them, a jar or a trained file, and any other bot is named as 'exec:COMMAND'");
        }
        return this;
    }

    private TournamentBuilder addNamed(Entrant entrant) {
        add(entrant);
        if (entrant.isCode()) {
            namedCode.add(entrant.label());
        }
        return this;
    }

    private TournamentBuilder add(Entrant entrant) {
        if (entrants.putIfAbsent(entrant.label(), entrant) != null) {
            throw new InvalidInputException(
                    "the policy '" + entrant.label() + "' is entered twice; against itself it scores exactly 50%");
        }
        return this;
    }

    /** Hands a neutral colony this policy, in place of the one that the scenario names, on each map that has the colony. */
    public TournamentBuilder policy(String colony, Policy policy) {
        Problems.checkKnown(
                "colony",
                colony,
                maps.values().stream()
                        .flatMap(map -> map.policies().keySet().stream())
                        .distinct()
                        .toList());
        if (maps.values().stream().anyMatch(map -> map.contenders().contains(colony))) {
            throw new InvalidInputException(
                    "the entrants play colony '" + colony + "'; only a neutral colony takes another policy");
        }
        neutrals.put(colony, policy);
        return this;
    }

    /** Whether code that is entered by name may run. By default it is refused. */
    public TournamentBuilder allowCode(boolean allowed) {
        allowsCode = allowed;
        return this;
    }

    /**
     * Puts the entries that are Java code under this guard. Any entry that throws, overruns, breaches or cannot be loaded then
     * forfeits, and the others go on. Without a guard only a process forfeits, and any other failure ends the tournament.
     */
    public TournamentBuilder guard(Guard guard) {
        limits = limits.withBudget(guard.budget());
        return this;
    }

    /** How long a process may take for each answer, on the wall clock. The default is 2 seconds. */
    public TournamentBuilder timeLimit(Duration limit) {
        limits = limits.withTimeLimit(limit);
        return this;
    }

    /** Has {@link Tournament#run(Path)} play on Apache Spark, as a sweep does. Needs sim-spark on the class path. */
    public TournamentBuilder spark(String master) {
        this.master = Optional.of(master);
        return this;
    }

    /** Is told of files that are no entries, of entries that forfeit every game, and of games from older rules. By default, they go to {@link System.Logger}. */
    public TournamentBuilder onWarning(Consumer<String> listener) {
        onWarning = listener;
        return this;
    }

    /** Ends the tournament early once this is true. Any thread may ask it. A folder keeps the finished games. */
    public TournamentBuilder stopWhen(BooleanSupplier condition) {
        stop = condition;
        return this;
    }

    GameStore.Settings forRun() {
        return new GameStore.Settings(threads, master, stop, listener, onWarning);
    }

    /** The games of each pair on each map. An odd number is rounded up, so that every seed is played from both sides. */
    public TournamentBuilder games(int count) {
        gamesPerPair = Range.whole(1, Games.MOST).checkInt("games", count) + count % 2;
        return this;
    }

    /** The seed from which those of the games are drawn, in place of the scenario's. */
    public TournamentBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** The games played side by side. The default is one for each core. */
    public TournamentBuilder threads(int count) {
        threads = Range.THREADS.checkInt("threads", count);
        return this;
    }

    /** Hears the number of finished games after each one, from one thread at a time. */
    public TournamentBuilder onProgress(LongConsumer listener) {
        this.listener = listener;
        return this;
    }

    /** Builds a tournament that is ready to run. The builder can be used again. */
    public Tournament build() {
        return new Tournament(new TournamentBuilder(this));
    }
}
