package org.cellcolony.ai.contest;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.contest.GameRow;
import org.cellcolony.ai.internal.contest.GameSchedule;

/**
 * One game of a tournament. Immutable.
 *
 * @since 0.2.0
 */
public final class Game {
    private final GameRow row;
    private final String scenario;
    private final long seed;
    private final String first;
    private final String second;

    Game(GameRow row, GameSchedule.Fixture fixture) {
        this.row = row;
        scenario = fixture.map().name();
        seed = fixture.seed();
        first = fixture.first().label();
        second = fixture.second().label();
    }

    /** Its number, from 0, by which {@link Tournament#world} makes it again. */
    public long number() {
        return row.run();
    }

    /** The name of its map. */
    public String scenario() {
        return scenario;
    }

    /** The seed of its world. */
    public long seed() {
        return seed;
    }

    /** The label of the entry that played the first of the scenario's two sides. */
    public String first() {
        return first;
    }

    /** The label of the entry that played the other. */
    public String second() {
        return second;
    }

    /** The label of the winner. Empty for a draw, and if both forfeited. */
    public Optional<String> winner() {
        return row.score() == Games.DRAW ? Optional.empty() : Optional.of(row.score() == Games.WIN ? first : second);
    }

    /** Why this entry forfeited the game, in words that follow its label. Empty if it did not. */
    public Optional<String> forfeitOf(String label) {
        String reason = label.equals(first)
                ? row.first().forfeit()
                : label.equals(second) ? row.second().forfeit() : "";
        return Optional.of(reason).filter(text -> !text.isEmpty());
    }

    /** The hash of its world at the end. Empty if it was forfeited. */
    public Optional<String> hash() {
        return Optional.of(row.hash()).filter(text -> !text.isEmpty());
    }

    double scoreOf(String label) {
        return label.equals(first) ? row.score() : 1 - row.score();
    }

    /** Each label that forfeited, with its reason. */
    String forfeits() {
        return Stream.of(first, second)
                .flatMap(label -> forfeitOf(label).map(reason -> label + " " + reason).stream())
                .collect(Collectors.joining("; "));
    }

    @Override
    public String toString() {
        return "game " + number() + ", " + first + " against " + second + ": "
                + winner().map(label -> label + " won").orElse("a draw") + (hash().isEmpty() ? "; " + forfeits() : "");
    }
}
