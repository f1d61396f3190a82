package org.cellcolony.internal.terrain;

/** The cheapest ways within a {@link LatticeBlock} from each of its places to each of its portals. Immutable. */
public final class PortalWays {
    private final int portals;

    // Each is laid out so that what one look needs lies side by side.
    private final int[] costs;
    private final int[] costsBetweenPortals;
    private final byte[] directions;

    PortalWays(LatticeBlock block) {
        portals = block.portalCount();
        costs = new int[LatticeBlock.PLACES * portals];
        costsBetweenPortals = new int[portals * portals];
        directions = new byte[costs.length];
        BlockWays search = new BlockWays();
        for (int portal = 0; portal < portals; portal++) {
            search.findAll(block, block.placeOf(portal));
            System.arraycopy(search.directions, 0, directions, portal * LatticeBlock.PLACES, LatticeBlock.PLACES);
            for (int place = 0; place < LatticeBlock.PLACES; place++) {
                costs[place * portals + portal] = search.costs[place];
            }
            for (int other = 0; other < portals; other++) {
                costsBetweenPortals[portal * portals + other] = search.costs[block.placeOf(other)];
            }
        }
    }

    /** Or {@link BlockWays#NO_WAY}. */
    public int cost(int place, int portal) {
        return costs[place * portals + portal];
    }

    /** Or {@link BlockWays#NO_WAY}. */
    public int costBetween(int portal, int other) {
        return costsBetweenPortals[portal * portals + other];
    }

    /** Of the first link on the way from a place that has one. */
    public int direction(int place, int portal) {
        return directions[portal * LatticeBlock.PLACES + place];
    }
}
