package org.cellcolony.ai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.Edit;
import org.cellcolony.Scenario;
import org.cellcolony.Snapshot;
import org.cellcolony.World;
import org.cellcolony.ai.contest.Pairing;
import org.cellcolony.ai.contest.Tournament;
import org.cellcolony.ai.contest.TournamentResult;
import org.cellcolony.error.SimulationException;
import org.cellcolony.event.CellNote;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class ProcessPolicyTest {
    private static final String STARTER = "exec:python3 ../examples/policies/starter.py";
    private static final String GREET = "read line; echo '{\"protocol\": 1}'; read line; ";

    @TempDir
    Path folder;

    @AfterEach
    void noProcessIsLeft() {
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    private Policy script(String text) throws IOException {
        Files.writeString(folder.resolve("bot.sh"), text);
        return PolicyLoader.allowingCode().withFolder(folder).load("exec:sh bot.sh");
    }

    @Test
    void theStarterBeatsRandom() {
        Pairing pair = Tournament.builder(Scenarios.duel())
                .allowCode(true)
                .enter(STARTER)
                .enter("random")
                .games(8)
                .build()
                .run()
                .pairs()
                .get(0);
        assertThat(pair.score().low95()).isGreaterThan(0.5);
    }

    @Test
    void aBotWithNoStateIsExactInForksAndAfterARestore() {
        Policy starter = PolicyLoader.allowingCode().load(STARTER);
        try (World world = World.builder(Scenarios.duel())
                .policy("red", starter)
                .policy("blue", starter)
                .build()) {
            world.runFor(5.1);
            try (World fork = world.fork();
                    World restored = Snapshot.fromBytes(world.snapshot().toBytes())
                            .withCode(Code.trusted())
                            .restore(Map.of(), 2)) {
                Stream.of(world, fork, restored).forEach(each -> each.runFor(10));
                assertThat(List.of(fork.hash(), restored.hash())).containsOnly(world.hash());
                assertThat(world.colony("red").meals()).isPositive();
            }
        }
    }

    /** It pins protocol 1. */
    @Test
    void aBotIsToldWhatItsColonySeesAndCanAskForAllThatAPolicyCan() throws IOException {
        Policy bot = script("""
                read -r line; echo "$line" > seen
                printf '{"protocol": 1, "traits": ["speed"], "variables": ["mark"]}\\r\\n'
                read -r line; echo "$line" >> seen
                echo '{"tick": 1, "cells": [{"id": 1, "do": "walkTo", "base": 4, "arrival": 2.5, "remember": {"3": 7}, "post": {"1": 8},' \\
                  '"show": 9, "secrete": {"scent": 0.5}, "note": "größe", "lines": [[1, 2]]}]}'
                read -r line
                """);
        Scenario scenario = Scenario.parse("""
                world: {width: 2000, height: 100}
                traits: {feedCooldown: 0, attackCooldown: 0}
                variables: {cell: {mark: 2}}
                fields: [{name: scent, mesh: 50}]
                secretion: {scent: 1}
                colonies:
                  - {name: red, cells: [{x: 10, y: 50}]}
                  - {name: blue, policy: idle, cells: [{x: 90, y: 50}, {x: 1900, y: 50}]}
                food: [{x: 400, y: 50, radius: 20, amount: 9, seats: 3}]
                """);
        Policy twin = (cell, next) -> {
            next.walkTo(cell.nearestBase(), 2.5);
            next.remember(3, 7);
            next.post(1, 8);
            next.show(9);
            next.secrete("scent", 0.5);
        };
        try (World world = World.builder(scenario).policy("red", bot).build();
                World expected = World.builder(scenario).policy("red", twin).build()) {
            world.recordNotes(true);
            world.step();
            expected.step();
            assertThat(world.hash()).isEqualTo(expected.hash());
            assertThat(world.notes())
                    .extracting(CellNote::text, note -> note.lineY(0))
                    .containsExactly(tuple("größe", 2.0));
        }
        assertThat(folder.resolve("seen"))
                .hasSameTextualContentAs(Path.of("src/test/resources/fixtures/protocol-1.jsonl"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo oops >&2; exit 3                                              | died with exit code 3 (oops)
            sleep 600 & echo oops >&2; exit 4                                  | died with exit code 4 (oops)
            exec >&-; sleep 600                                                | closed its output
            echo debugging                                                     | 'debugging' is no JSON object
            echo '[]'                                                          | '[]' is no JSON object
            head -c 17000000 /dev/zero                                         | a line of over 16,000,000 bytes
            echo '{"tick": 2}'                                                 | it is for tick 2
            echo '{"tick": 1, "cels": []}'                                     | did you mean 'cells'?
            echo '{"tick": 1, "cells": [{"id": 7}]}'                           | not one of this tick's 'cells'
            echo '{"tick": 1, "cells": [{"id": 1}, {"id": 1}]}'                | it comes twice
            echo '{"tick": 1, "cells": [{"id": 1.5}]}'                         | 'id' must be a whole number
            echo '{"tick": 1, "cells": [{"id": 1, "do": "walkto"}]}'           | did you mean 'walkTo'?
            echo '{"tick": 1, "cells": [{"id": 1, "do": "walkTo", "x": "1"}]}' | 'x' must be a number
            echo '{"tick": 1, "cells": [{"id": 1, "do": "attack"}]}'           | 'target' is missing
            echo '{"tick": 1, "cells": [{"id": 1, "remember": {"8": 1}}]}'     | in its answer for cell 1
            """)
    void aBotThatDiesOrWritesNonsenseFailsItsTick(String lines, String expected) throws IOException {
        World world = World.builder(Scenarios.duel())
                .policy("red", script(GREET + lines))
                .build();
        assertThatThrownBy(world::step).isInstanceOf(SimulationException.class).hasMessageContaining(expected);
    }

    @Test
    void anotherProtocolIsRefused() throws IOException {
        Policy bot = script("echo '{\"protocol\": 2}'");
        assertThatThrownBy(() -> Bots.play(bot, 1))
                .hasMessageContaining("speaks protocol 2, and this release speaks 1");
    }

    @Test
    void aBotThatHangsForfeitsWithoutTheGuardAndEvenItsOrphansAreEnded() throws Exception {
        Files.writeString(
                folder.resolve("bot.sh"),
                "echo started >&2; (sleep 600 & echo $! >> " + folder + "/orphans); " + GREET
                        + "trap '' TERM; sleep 600; touch " + folder + "/after");
        String name = "exec:sh " + folder.resolve("bot.sh");
        TournamentResult result = Tournament.builder(Scenarios.duel())
                .allowCode(true)
                .enter(name)
                .enter("idle")
                .games(2)
                .timeLimit(Duration.ofMillis(100))
                .build()
                .run();
        assertThat(result.games())
                .extracting(
                        game -> game.winner().orElseThrow(),
                        game -> game.forfeitOf(name).orElseThrow())
                .containsOnly(tuple("idle", "gave no answer within its time limit of 0.1 s at tick 1"));
        assertThat(folder.resolve("after")).doesNotExist();
        for (String orphan : Files.readAllLines(folder.resolve("orphans"))) {
            // One that has ended has no command, even while nobody has collected it.
            assertThat(ProcessHandle.of(Long.parseLong(orphan))
                            .flatMap(process -> process.info().command()))
                    .isEmpty();
        }
    }

    @Test
    void aProcessEndsWithItsRunAndWhenItsColonyGetsAnotherPolicy() {
        Policy starter = PolicyLoader.allowingCode().load(STARTER);
        World world = World.builder(Scenarios.duel().with("stop.seconds", 1))
                .policy("red", starter)
                .build();
        noProcessIsLeft();
        world.run();
        noProcessIsLeft();
        world.advance(1);
        assertThat(ProcessHandle.current().descendants()).isNotEmpty();
        world.edit(Edit.setPolicy("red", PolicySpec.of("idle")));
    }

    @Test
    void aCommandIsCodeWhateverItEndsIn() {
        for (String name : List.of("exec:java -jar bot.jar", "exec:bot weights.json", "exec:bot data/")) {
            assertThatThrownBy(() -> PolicyLoader.withoutCode().load(name)).hasMessageContaining("is code");
            assertThatThrownBy(() -> World.of(Scenarios.duel().with("colonies.red.policy", name)))
                    .hasMessageContaining("--allow-code");
            assertThatThrownBy(() -> Bots.play(PolicyLoader.allowingCode().load(name), 1))
                    .hasMessageContaining("died with exit code");
        }
    }

    @Test
    void theStoredFormOfACommandStillLoads() {
        byte[] format1 = "{\"format\":1,\"folder\":\"../examples/policies\",\"crc32\":0}".getBytes(UTF_8);
        PolicyLoader loader = PolicyLoader.allowingCode();
        assertThat(Bots.play(
                        loader.load(PolicySpec.of("exec:python3 starter.py").withData(format1)), 3))
                .isEqualTo(Bots.play(loader.load(STARTER), 3));
    }
}
