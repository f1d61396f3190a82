package org.cellcolony.ai.contest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.cellcolony.internal.document.Problems;

/** What a {@link Tournament} found. Immutable. */
public final class TournamentResult {
    private final List<String> labels;
    private final List<Game> games;
    private final List<Standing> standings;
    private final List<Pairing> pairs;

    /** Takes the labels in the order of entry, and the games in that of their numbers. */
    TournamentResult(List<String> labels, List<Game> games) {
        this.labels = labels;
        this.games = games;
        Map<Set<String>, List<Game>> byPair = games.stream()
                .collect(Collectors.groupingBy(
                        game -> Set.of(game.first(), game.second()), LinkedHashMap::new, Collectors.toList()));
        pairs = byPair.values().stream().map(TournamentResult::pairingOf).toList();
        standings = Ratings.standings(labels, pairs);
    }

    /** The earlier entry has the first side in a pair's first game. */
    private static Pairing pairingOf(List<Game> games) {
        String first = games.get(0).first();
        return new Pairing(
                first,
                games.get(0).second(),
                games.stream().mapToDouble(game -> game.scoreOf(first)).toArray());
    }

    /** Every policy, from the highest rating down. */
    public List<Standing> standings() {
        return standings;
    }

    /** Every pair of policies, in the order of entry. */
    public List<Pairing> pairs() {
        return pairs;
    }

    /**
     * Every game, in the order of their numbers.
     *
     * @since 0.2.0
     */
    public List<Game> games() {
        return games;
    }

    /**
     * The games that an entry forfeited.
     *
     * @since 0.2.0
     */
    public List<Game> forfeitsOf(String label) {
        Problems.checkKnown("entry", label, labels);
        return games.stream().filter(game -> game.forfeitOf(label).isPresent()).toList();
    }

    /**
     * The names of the maps.
     *
     * @since 0.2.0
     */
    public List<String> scenarios() {
        return games.stream().map(Game::scenario).distinct().toList();
    }

    /**
     * The result of the games on one map alone.
     *
     * @since 0.2.0
     */
    public TournamentResult on(String scenario) {
        Problems.checkKnown("map", scenario, scenarios());
        List<Game> own =
                games.stream().filter(game -> game.scenario().equals(scenario)).toList();
        return own.size() == games.size() ? this : new TournamentResult(labels, own);
    }

    /**
     * How one entry fared.
     *
     * @since 0.2.0
     */
    public Standing standingOf(String label) {
        Problems.checkKnown("entry", label, labels);
        return standings.stream()
                .filter(standing -> standing.policy().equals(label))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return standings.toString();
    }
}
