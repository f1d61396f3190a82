package org.cellcolony.ai.internal.contest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.internal.document.Range;

/**
 * All that decides a tournament's games. The side changes fastest with a game's number, then the pair, the map and the seed. So
 * more games leave the numbers of the earlier ones as they are.
 */
public final class GameSchedule {
    /**
     * One game.
     *
     * @param first plays the first of the map's two sides
     */
    public record Fixture(TournamentMap map, long seed, Entrant first, Entrant second) {}

    /** R and spreadsheets keep smaller numbers exact. */
    private static final long SEED_LIMIT = 1_000_000_000_000_000L;

    public final List<TournamentMap> maps;
    public final List<Entrant> entrants;
    public final int gamesPerPair;
    public final long seed;
    public final CodeLimits limits;
    private final long[] seeds;
    private final List<List<Entrant>> pairs = new ArrayList<>();

    public GameSchedule(
            List<TournamentMap> maps, List<Entrant> entrants, int gamesPerPair, long seed, CodeLimits limits) {
        this.maps = maps;
        this.entrants = entrants;
        this.gamesPerPair = gamesPerPair;
        this.seed = seed;
        this.limits = limits;
        seeds = freshSeeds(seed, gamesPerPair / 2);
        for (int first = 0; first < entrants.size(); first++) {
            for (Entrant second : entrants.subList(first + 1, entrants.size())) {
                pairs.add(List.of(entrants.get(first), second));
            }
        }
        Range.COUNT.check("the games in all", (double) count());
    }

    /** Seeds for measuring. They are never negative, so no search or training has seen them. */
    public static long[] freshSeeds(long seed, int count) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] seeds = new long[count];
        Arrays.setAll(seeds, unused -> Math.floorMod(random.nextLong(), SEED_LIMIT));
        return seeds;
    }

    public long count() {
        return (long) pairs.size() * maps.size() * gamesPerPair;
    }

    public Fixture at(long game) {
        int side = (int) (game % 2);
        List<Entrant> pair = pairs.get((int) (game / 2 % pairs.size()));
        long round = game / 2 / pairs.size();
        return new Fixture(
                maps.get((int) (round % maps.size())),
                seeds[(int) (round / maps.size())],
                pair.get(side),
                pair.get(1 - side));
    }

    /** The entries, and then the policies of neutral colonies. */
    public Stream<Entrant> allPlayers() {
        return Stream.concat(entrants.stream(), maps.stream().flatMap(map -> map.neutrals().values().stream()));
    }
}
