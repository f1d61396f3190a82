package org.cellcolony.cli;

import java.util.ArrayList;
import java.util.List;
import org.cellcolony.ai.contest.Estimate;
import org.cellcolony.ai.contest.Pairing;
import org.cellcolony.ai.contest.Standing;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.cli.internal.Phrases;

/** A tournament's tables, for people. */
final class TournamentText {
    private TournamentText() {}

    static String of(TournamentResult result, String scenario) {
        int games = result.pairs().get(0).games();
        List<List<String>> standings = new ArrayList<>();
        standings.add(List.of("policy", "rating", "95% interval", "won", "lost", "drawn", "score"));
        result.standings().forEach(standing -> standings.add(rowOf(standing)));
        List<List<String>> pairs = new ArrayList<>();
        pairs.add(List.of("pair", "won", "lost", "drawn", "score", "95% interval", "stronger"));
        result.pairs().forEach(pair -> pairs.add(rowOf(pair)));
        return scenario + ": " + Phrases.number(games) + " games a pair, " + Phrases.count(games / 2, "seed", "seeds")
                + " from both sides\n\n" + Phrases.table(standings) + "\n" + Phrases.table(pairs);
    }

    private static List<String> rowOf(Standing standing) {
        Estimate rating = standing.rating();
        return List.of(
                standing.policy(),
                Long.toString(Math.round(rating.value())),
                Math.round(rating.low95()) + " to " + Math.round(rating.high95()),
                Phrases.number(standing.wins()),
                Phrases.number(standing.losses()),
                Phrases.number(standing.draws()),
                Estimates.percent(standing.score().value()));
    }

    private static List<String> rowOf(Pairing pair) {
        return List.of(
                pair.first() + " v " + pair.second(),
                Phrases.number(pair.firstWins()),
                Phrases.number(pair.secondWins()),
                Phrases.number(pair.draws()),
                Estimates.percent(pair.score().value()),
                Estimates.percentInterval(pair.score()),
                stronger(pair));
    }

    private static String stronger(Pairing pair) {
        if (pair.score().low95() > 0.5) {
            return pair.first();
        }
        return pair.score().high95() < 0.5 ? pair.second() : "unclear";
    }
}
