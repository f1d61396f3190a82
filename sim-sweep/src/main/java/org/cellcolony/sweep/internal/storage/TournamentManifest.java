package org.cellcolony.sweep.internal.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cellcolony.ai.internal.contest.Entrant;
import org.cellcolony.ai.internal.contest.GameSchedule;
import org.cellcolony.ai.internal.contest.TournamentMap;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;

/** All that decides a tournament's games. */
public record TournamentManifest(GameSchedule schedule) implements Manifest {
    /** Of the whole folder, its journal included. */
    private static final int FORMAT = 1;

    /** Labels, and what is checked on its own. */
    private static final Set<String> FREE = Set.of("format", "versions", "tournament.games");

    @Override
    public String kind() {
        return "tournament";
    }

    @Override
    public Node toNode() {
        Draft root = new Draft();
        root.set("format", FORMAT);
        root.set("versions", Manifest.versions());
        Draft tournament = root.section("tournament");
        tournament.set("seed", schedule.seed);
        tournament.set("games", schedule.gamesPerPair);
        schedule.limits.budget().ifPresent(budget -> tournament.set("budget", budget));
        if (schedule.allPlayers().anyMatch(Entrant::isProcess)) {
            tournament.set("timeLimit", (double) schedule.limits.timeLimit().toMillis() / 1000);
        }
        // As text, since their order numbers the games.
        tournament.set("entries", schedule.entrants.stream().map(Entrant::label).collect(Collectors.joining(", ")));
        tournament.set("maps", schedule.maps.stream().map(TournamentMap::name).collect(Collectors.joining(", ")));
        schedule.maps.forEach(map -> root.section("scenarios")
                .set(map.name(), DocumentParser.parse(map.scenario().toJson(), "scenario")));
        root.set("sha256", Checksums.of(schedule));
        return root.toNode();
    }

    /** More games and newer rules are no change. */
    @Override
    public List<String> changesFrom(Node stored) {
        long gamesBefore = Problems.readOrThrow(stored, "", section -> {
            section.checkFormat(FORMAT);
            section.ignoreKeys(key -> true);
            section.section("versions", Manifest::checkRules);
            return section.section("tournament", tournament -> {
                tournament.ignoreKeys(key -> true);
                return (long) tournament.requireNumber("games", Range.COUNT, 0);
            });
        });
        List<String> changes = new ArrayList<>();
        new Differences(FREE, changes).find("", stored, toNode());
        if (schedule.gamesPerPair < gamesBefore) {
            changes.add("tournament.games was " + gamesBefore + ", and can grow but not shrink");
        }
        return changes;
    }
}
