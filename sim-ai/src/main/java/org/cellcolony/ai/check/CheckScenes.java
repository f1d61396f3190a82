package org.cellcolony.ai.check;

import java.util.LinkedHashMap;
import java.util.Map;
import org.cellcolony.Scenario;
import org.cellcolony.ai.Scenarios;

/** The scenes on which every policy is checked. */
final class CheckScenes {
    /** Whatever can be null or empty is. */
    private static final String ALONE = """
            world: {width: 3000, height: 3000}
            stop: {seconds: 30, when: never}
            colonies: [{name: red, cells: [{x: 100, y: 100}]}]
            """;

    /** More cells than one thread takes at a time. */
    private static final String CROWD = """
            world: {width: 3000, height: 3000}
            stop: {seconds: 5}
            traits: {enemySight: 200, foodSight: 400}
            colonies:
              - {name: red, cells: [{count: 600}]}
              - {name: blue, cells: [{count: 600}]}
            food: [{count: 40}]
            """;

    private static final double SECONDS = 60;

    private CheckScenes() {}

    static Map<String, Scenario> standard() {
        Map<String, Scenario> scenes = new LinkedHashMap<>();
        scenes.put("duel", Scenarios.duel().with("stop.seconds", SECONDS));
        scenes.put("maze", Scenarios.maze().with("stop.seconds", SECONDS));
        scenes.put("siege", Scenarios.siege().with("stop.seconds", SECONDS));
        scenes.put("alone", Scenario.parse(ALONE));
        scenes.put("crowd", Scenario.parse(CROWD));
        return scenes;
    }
}
