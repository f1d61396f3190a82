package org.cellcolony.cli.replay;

import java.util.List;
import org.cellcolony.Colony;
import org.cellcolony.WorldView;

/** For each colony that the world has at a tick, the name of its team, or "" if it is alone under its own name. */
record Roster(List<String> teams) {
    /** Enough for the quotes and the comma, or for one escaped character. */
    private static final int BYTES_PER_CHARACTER = 6;

    static Roster of(WorldView world) {
        List<String> teams = teamsOf(world);
        return new Roster(world.colonies().stream()
                .map(colony -> isAlone(colony, teams) ? "" : Header.clip(colony.team()))
                .toList());
    }

    /** Differs whenever the roster does, and is quicker to make. */
    static List<String> teamsOf(WorldView world) {
        return world.colonies().stream().map(Colony::team).toList();
    }

    /** The most that it takes in the header. */
    int bytes() {
        return teams.stream()
                .mapToInt(team -> BYTES_PER_CHARACTER * (team.length() + 1))
                .sum();
    }

    private static boolean isAlone(Colony colony, List<String> teams) {
        return colony.team().equals(colony.name()) && teams.indexOf(colony.team()) == teams.lastIndexOf(colony.team());
    }
}
