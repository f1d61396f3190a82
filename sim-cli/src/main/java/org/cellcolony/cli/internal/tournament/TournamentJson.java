package org.cellcolony.cli.internal.tournament;

import java.util.List;
import org.cellcolony.ai.contest.Game;
import org.cellcolony.ai.contest.Pairing;
import org.cellcolony.ai.contest.Standing;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.cli.internal.output.Estimates;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;

/** The object that {@code tournament --json} prints. */
final class TournamentJson {
    private TournamentJson() {}

    static String of(TournamentResult result, long seed) {
        Draft json = new Draft();
        json.set("seed", seed);
        addTables(result, json);
        for (String scenario : result.scenarios().size() > 1 ? result.scenarios() : List.<String>of()) {
            Draft map = new Draft();
            map.set("scenario", scenario);
            addTables(result.on(scenario), map);
            json.add("scenarios", map);
        }
        result.standings()
                .forEach(standing -> addForfeits(standing.policy(), result.forfeitsOf(standing.policy()), json));
        return DocumentWriter.toJson(json.toNode());
    }

    private static void addTables(TournamentResult result, Draft json) {
        result.standings().forEach(standing -> json.add("standings", entryOf(standing)));
        result.pairs().forEach(pair -> json.add("pairs", entryOf(pair)));
    }

    private static void addForfeits(String policy, List<Game> games, Draft json) {
        if (!games.isEmpty()) {
            Draft entry = new Draft();
            entry.set("policy", policy);
            entry.set("games", games.size());
            entry.set("firstGame", games.get(0).number());
            entry.set("reason", games.get(0).forfeitOf(policy).orElseThrow());
            json.add("forfeits", entry);
        }
    }

    private static Draft entryOf(Standing standing) {
        Draft entry = new Draft();
        entry.set("policy", standing.policy());
        Estimates.set(entry, "rating", standing.rating());
        entry.set("games", standing.games());
        entry.set("wins", standing.wins());
        entry.set("losses", standing.losses());
        entry.set("draws", standing.draws());
        Estimates.set(entry, "score", standing.score());
        return entry;
    }

    private static Draft entryOf(Pairing pair) {
        Draft entry = new Draft();
        entry.set("first", pair.first());
        entry.set("second", pair.second());
        entry.set("games", pair.games());
        entry.set("firstWins", pair.firstWins());
        entry.set("secondWins", pair.secondWins());
        entry.set("draws", pair.draws());
        Estimates.set(entry, "score", pair.score());
        return entry;
    }
}
