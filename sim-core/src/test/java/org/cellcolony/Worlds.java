package org.cellcolony;

import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.playedBy;

/** Small worlds from text. */
final class Worlds {
    /** Red and blue on 1000 by 1000, with cells that neither rest nor die of themselves. Further keys start on line 5. */
    static final String PLAIN = """
            world: {width: 1000, height: 1000}
            traits: {starveAfter: 1e6, lifetime: 1e6, feedCooldown: 0, attackCooldown: 0}
            colonies: [{name: red}, {name: blue}]
            variables: {cell: {infected: 0}, world: {season: 0}}
            """;

    private Worlds() {}

    static Scenario plain(String more) {
        return Scenario.parse(PLAIN + more);
    }

    static World idle(Scenario scenario) {
        return playedBy(IDLE, scenario).build();
    }

    static World idle(String more) {
        return idle(plain(more));
    }
}
