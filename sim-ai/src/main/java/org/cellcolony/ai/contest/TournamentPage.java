package org.cellcolony.ai.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Words;

/** A tournament's report.html. It has no script, and every text in it goes through {@link #escape}. */
final class TournamentPage {
    private final TournamentResult result;
    private final List<Standing> standings;
    private final StringBuilder html = new StringBuilder();

    private TournamentPage(TournamentResult result) {
        this.result = result;
        standings = result.standings();
    }

    static String of(TournamentResult result, GameSchedule schedule) {
        TournamentPage page = new TournamentPage(result);
        page.addHeader(schedule);
        page.addStandings();
        page.addForfeits();
        page.addPairs();
        page.addMaps();
        return new String(InputFiles.resource(TournamentPage.class, "page.html"), UTF_8)
                .replace("<!-- content -->", page.html);
    }

    private void addHeader(GameSchedule schedule) {
        String guard = schedule.limits.budget().isPresent()
                ? "guarded, with a budget of "
                        + Words.grouped(schedule.limits.budget().getAsLong()) + " steps"
                : "not guarded";
        html.append("<h1>Tournament on ")
                .append(escape(String.join(", ", result.scenarios())))
                .append("</h1>\n");
        addNote(String.join(
                " · ",
                Words.count(standings.size(), "entry", "entries"),
                Words.count(result.games().size(), "game", "games"),
                Words.grouped(schedule.gamesPerPair) + " for each pair on each map",
                "seed " + schedule.seed,
                guard));
    }

    private void addStandings() {
        double lowest = standings.stream()
                .mapToDouble(standing -> standing.rating().low95())
                .min()
                .orElseThrow();
        double span = Math.max(
                1,
                standings.stream()
                                .mapToDouble(standing -> standing.rating().high95())
                                .max()
                                .orElseThrow()
                        - lowest);
        startTable(
                "Standings",
                "standings",
                Stream.of("Rating", "95% interval", "", "Won", "Lost", "Drawn", "Forfeited", "Score"));
        for (Standing standing : standings) {
            Estimate rating = standing.rating();
            startRow(standing);
            addCell(Long.toString(Math.round(rating.value())));
            addCell(Math.round(rating.low95()) + " to " + Math.round(rating.high95()));
            html.append(
                    "<td class=\"track\"><div><i style=\"left:" + percent((rating.low95() - lowest) / span) + ";width:"
                            + percent((rating.high95() - rating.low95()) / span) + "\"></i><b style=\"left:"
                            + percent((rating.value() - lowest) / span) + "\"></b></div></td>");
            IntStream.of(
                            standing.wins(),
                            standing.losses(),
                            standing.draws(),
                            result.forfeitsOf(standing.policy()).size())
                    .forEach(count -> addCell(Words.grouped(count)));
            addCell(percent(standing.score().value()));
        }
        endTable("Ratings are on the Elo scale: 400 points are odds of ten to one. A draw is half a win.");
    }

    private void addForfeits() {
        List<Standing> forfeiting = standings.stream()
                .filter(standing -> !result.forfeitsOf(standing.policy()).isEmpty())
                .toList();
        if (forfeiting.isEmpty()) {
            return;
        }
        startTable("Forfeits", "forfeits", Stream.of("Games", "First in game", "Reason in that game"));
        for (Standing standing : forfeiting) {
            List<Game> games = result.forfeitsOf(standing.policy());
            startRow(standing);
            addCell(Words.grouped(games.size()));
            addCell(Long.toString(games.get(0).number()));
            addCell(games.get(0).forfeitOf(standing.policy()).orElseThrow());
        }
        endTable(
                "games.csv has the reason for each game. To watch one, add --rerun GAME --replay game.html to the tournament's command.");
    }

    private void addPairs() {
        startTable("Pairs", "pairs", IntStream.rangeClosed(1, standings.size()).mapToObj(Integer::toString));
        Map<Set<String>, Pairing> pairs = result.pairs().stream()
                .collect(Collectors.toMap(pair -> Set.of(pair.first(), pair.second()), pair -> pair));
        for (Standing row : standings) {
            startRow(row);
            for (Standing column : standings) {
                if (row.equals(column)) {
                    html.append("<td class=\"self\"></td>");
                    continue;
                }
                Pairing pair = requireNonNull(pairs.get(Set.of(row.policy(), column.policy())));
                addScore(
                        ScoreIntervals.ofScores(pair.scoresBySeed(row.policy())),
                        row.policy() + " against " + column.policy() + ": won " + pair.winsOf(row.policy()) + ", lost "
                                + pair.winsOf(column.policy()) + ", drawn " + pair.draws());
            }
        }
        endTable(
                "Each row's score against the entry of that rank, over all maps. Bold means that the 95% interval excludes 50%. Point at a score for more.");
    }

    private void addMaps() {
        List<TournamentResult> maps =
                result.scenarios().stream().map(result::on).toList();
        startTable("Results by map", "maps", result.scenarios().stream());
        for (Standing overall : standings) {
            startRow(overall);
            for (TournamentResult map : maps) {
                Standing standing = map.standingOf(overall.policy());
                addScore(
                        standing.score(),
                        "won " + standing.wins() + ", lost " + standing.losses() + ", drawn " + standing.draws());
            }
        }
        endTable("Each entry's score against all others on that map, in bold as above.");
    }

    private void startTable(String title, String id, Stream<String> columns) {
        html.append("<section><h2>" + title + "</h2><div class=\"scroll\" tabindex=\"0\" role=\"group\" aria-label=\""
                + title + "\"><table id=\"" + id + "\">\n<thead><tr><th>Entry</th>");
        columns.forEach(column -> html.append("<th>").append(escape(column)).append("</th>"));
        html.append("</tr></thead><tbody>");
    }

    /** The next row, or the table's end, closes it. */
    private void startRow(Standing standing) {
        html.append("\n<tr><th scope=\"row\"><span>" + (standings.indexOf(standing) + 1) + "</span>"
                + escape(standing.policy()) + "</th>");
    }

    private void addCell(String text) {
        html.append("<td>").append(escape(text)).append("</td>");
    }

    /** Blue above a half and orange below, which colour-blind readers can tell apart. */
    private void addScore(Estimate score, String details) {
        String colour = (score.value() >= 0.5 ? "86 180 233 / " : "230 159 0 / ")
                + percent(1.5 * Math.abs(score.value() - 0.5));
        boolean isClear = score.low95() > 0.5 || score.high95() < 0.5;
        html.append("<td class=\"score" + (isClear ? " clear" : "") + "\" style=\"background:rgb(" + colour
                + ")\" title=\""
                + escape(details + "; 95% interval " + percent(score.low95()) + " to " + percent(score.high95()))
                + "\">"
                + Math.round(100 * score.value()) + "%</td>");
    }

    private void endTable(String note) {
        html.append("\n</tbody></table></div>");
        addNote(note);
        html.append("</section>\n");
    }

    private void addNote(String text) {
        html.append("<p class=\"note\">").append(escape(text)).append("</p>\n");
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
