package org.cellcolony.ai.contest;

import java.util.Collection;
import java.util.List;

/** What a {@link Tournament} found. Immutable. */
public final class TournamentResult {
    private final List<Standing> standings;
    private final List<Pairing> pairs;

    TournamentResult(Collection<String> policies, List<Pairing> pairs) {
        this.pairs = List.copyOf(pairs);
        this.standings = Ratings.standings(policies, pairs);
    }

    /** Every policy, from the highest rating down. */
    public List<Standing> standings() {
        return standings;
    }

    /** Every pair of policies, in the order of entry. */
    public List<Pairing> pairs() {
        return pairs;
    }

    @Override
    public String toString() {
        return standings.toString();
    }
}
