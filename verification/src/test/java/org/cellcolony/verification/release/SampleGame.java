package org.cellcolony.verification.release;

import org.cellcolony.Cell;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.WorldBuilder;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.learn.Trainer;
import org.cellcolony.ai.learn.TrainerBuilder;
import org.cellcolony.order.Selection;

/** The game behind the stored files. It uses every part of a scenario, every kind of order and every kind of edit. */
final class SampleGame {
    static final int SAVED_TICK = 400;
    static final int TICKS_TO_GO_ON = 200;

    private static final String SCENARIO = """
            name: Fährte
            seed: 7
            world: {tickSeconds: 0.05, maxCells: 500}
            map:
              tileSize: 80
              legend:
                "~": {speed: 0.5, cost: 3}
                "^": {damage: 2}
                f: {food: {amount: 60, regrowth: 2, seats: 8, radius: 70}}
                o: {objective: {radius: 50}}
                g: {cells: {colony: wild, count: 2, spread: 20, species: golem}}
              rows: ["..........", ".f..#..~~.", "....#.....", "..^..og...", ".....#..f.", ".....#...."]
            walls:
              - {x: 60, y: 380, width: 90, height: 20}
              - {x: 700, y: 60, radius: 25}
              - {points: [[250, 400], [300, 400], [275, 440]]}
            objectives: [{x: 400, y: 40, radius: 30}]
            traits: {starveAfter: 40, feedInterval: 2}
            mutation: {speed: {min: 20, max: 140, step: 10, chance: 0.9, cost: {maxHealth: -0.1}}}
            species:
              - name: archer
                traits: {attackRange: 60, attackPower: 3}
                abilities:
                  - {trigger: strike, target: other, effect: slow, amount: 0.5, seconds: 3, cooldown: 1}
                  - {trigger: every, every: 2, target: allies, within: 60, effect: heal, amount: 2, uses: 5}
              - name: wasp
                traits: {flight: true, radius: 3}
                abilities: [{trigger: death, target: enemies, within: 30, effect: damage, amount: 5}]
              - name: golem
                traits: {radius: 12, maxHealth: 400, armour: 1, regeneration: 1, attackPower: 2, splashRadius: 15}
                abilities:
                  - {trigger: every, every: 1, effect: taunt, seconds: 3, cooldown: 2}
                  - {trigger: death, effect: food, amount: 10}
            colonies:
              - name: red
                policy: conqueror
                parameters: {bandSize: 4}
                cells:
                  - {x: 120, y: 120, count: 8, spread: 50, species: archer}
                  - {x: 200, y: 60, count: 2, species: wasp, grid: {columns: 2, rows: 1, spacing: 30}}
              - {name: blue, policy: raider, mirrorOf: red}
              - {name: wild, neutral: true, traits: {starveAfter: 1000}}
            food: [{x: 240, y: 200, amount: 40, mirror: true}, {count: 2}]
            stop: {seconds: 40, when: lastColony}
            """;

    private SampleGame() {}

    static Scenario scenario() {
        return Scenario.parse(SCENARIO);
    }

    /** Plays up to {@link #SAVED_TICK}, and leaves some orders under way and some pending. */
    static World play(WorldBuilder builder) {
        World world = builder.build();
        Selection everyone = Selection.rectangle(0, 0, 800, 480);
        Selection red = everyone.ofColony("red");
        stepTo(world, 100);
        Cell guard = world.addCell("red", "golem", 100, 300);
        Cell intruder = world.addCell("blue", 130, 300);
        Food base = world.addFood(Food.at(60, 260).amount(20).regrowth(1));
        world.remove(world.colony("blue").cells().get(0));
        world.submit(Selection.ids(guard.id()).attack(intruder.id()).issuedBy("left"));
        world.submit(everyone.ofColony("wild").hold().atTick(SAVED_TICK - 50));
        world.submit(
                red.feedAt(base.id()).atTick(SAVED_TICK + 20).issuedBy("right").numbered(3));
        world.submit(red.moveTo(600, 200).atTick(SAVED_TICK + 60));
        world.submit(red.release().atTick(SAVED_TICK + 120));
        stepTo(world, SAVED_TICK);
        return world;
    }

    /** Returns the hash after {@link #TICKS_TO_GO_ON} more ticks. */
    static String goOn(World world) {
        try (world) {
            stepTo(world, world.tick() + TICKS_TO_GO_ON);
            return world.hash();
        }
    }

    static void stepTo(World world, long tick) {
        while (world.tick() < tick) {
            world.step();
        }
    }

    static TrainerBuilder training(Scenario scenario) {
        return Trainer.builder(scenario, "red")
                .against(Policies.classic())
                .againstPastSelves()
                .games(2)
                .seed(5)
                .threads(1);
    }
}
