package org.cellcolony.cli.internal.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.ai.contest.Estimate;
import org.cellcolony.ai.contest.Game;
import org.cellcolony.ai.contest.Pairing;
import org.cellcolony.ai.contest.Standing;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.cli.internal.output.Estimates;
import org.cellcolony.cli.internal.output.Phrases;
import org.cellcolony.internal.document.Words;

/** A tournament's tables, for people. */
final class TournamentText {
    private TournamentText() {}

    static String of(TournamentResult result) {
        List<String> maps = result.scenarios();
        int games = result.pairs().get(0).games() / maps.size();
        List<List<String>> standings = new ArrayList<>();
        standings.add(List.of("policy", "rating", "95% interval", "won", "lost", "drawn", "score"));
        result.standings().forEach(standing -> standings.add(rowOf(standing)));
        List<List<String>> pairs = new ArrayList<>();
        pairs.add(List.of("pair", "won", "lost", "drawn", "score", "95% interval", "stronger"));
        result.pairs().forEach(pair -> pairs.add(rowOf(pair)));
        return String.join(", ", maps) + ": " + Words.grouped(games) + " games a pair"
                + (maps.size() > 1 ? " on each map, " : ", ") + Words.count(games / 2, "seed", "seeds")
                + " from both sides\n\n" + Phrases.table(standings) + "\n" + Phrases.table(pairs)
                + (maps.size() > 1 ? "\n" + byMap(result) : "") + forfeits(result);
    }

    private static String byMap(TournamentResult result) {
        List<TournamentResult> maps =
                result.scenarios().stream().map(result::on).toList();
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of("score on"), result.scenarios().stream())
                .toList());
        for (Standing standing : result.standings()) {
            Stream<String> scores = maps.stream()
                    .map(map -> Estimates.percent(
                            map.standingOf(standing.policy()).score().value()));
            rows.add(Stream.concat(Stream.of(standing.policy()), scores).toList());
        }
        return Phrases.table(rows);
    }

    private static String forfeits(TournamentResult result) {
        StringBuilder lines = new StringBuilder();
        for (Standing standing : result.standings()) {
            List<Game> games = result.forfeitsOf(standing.policy());
            if (!games.isEmpty()) {
                lines.append(Phrases.visible(standing.policy() + " forfeited "
                                + Words.count(games.size(), "game", "games") + ". In game "
                                + games.get(0).number() + " it "
                                + games.get(0).forfeitOf(standing.policy()).orElseThrow()))
                        .append('\n');
            }
        }
        return lines.isEmpty() ? "" : "\n" + lines;
    }

    private static List<String> rowOf(Standing standing) {
        Estimate rating = standing.rating();
        return List.of(
                standing.policy(),
                Long.toString(Math.round(rating.value())),
                Math.round(rating.low95()) + " to " + Math.round(rating.high95()),
                Words.grouped(standing.wins()),
                Words.grouped(standing.losses()),
                Words.grouped(standing.draws()),
                Estimates.percent(standing.score().value()));
    }

    private static List<String> rowOf(Pairing pair) {
        return List.of(
                pair.first() + " v " + pair.second(),
                Words.grouped(pair.firstWins()),
                Words.grouped(pair.secondWins()),
                Words.grouped(pair.draws()),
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
