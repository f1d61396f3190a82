package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.cellcolony.Fixtures.FIGHTER;
import static org.cellcolony.Fixtures.IDLE;
import static org.cellcolony.Fixtures.allPlay;
import static org.cellcolony.Fixtures.playedBy;
import static org.cellcolony.Fixtures.step;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.event.Event;
import org.cellcolony.order.Selection;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkingTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");

    private final World world = playedBy(
                    FIGHTER, Worlds.plain("seed: 5").with(Map.of("traits.enemySight", 100, "traits.foodSight", 200)))
            .build();

    @Test
    void theFogHidesWhatIsOutOfSightAndWhatEnemiesThink() {
        world.addCell("red", 100, 100);
        Cell near = world.addCell("blue", 190, 100);
        Cell far = world.addCell("blue", 900, 900);
        Food seenBase = world.addFood(Food.at(290, 100).radius(200));
        world.addFood(Food.at(900, 900));
        world.edit(Edit.setBoard("blue", 0, 1));
        world.edit(Edit.setBoard("red", 0, 2));
        world.recordEvents(true);
        world.step();
        world.edit(Edit.damage(Selection.all(), 1));

        Frame seen = world.frame(world.takeEvents()).seenBy("red");

        Cell enemy = seen.cell(near.id()).orElseThrow();
        assertThat(seen.cell(far.id())).isEmpty();
        assertThat(List.of(enemy.x(), enemy.health())).containsExactly(near.x(), 39.0);
        assertThat(List.of(near.activity(), enemy.activity())).containsExactly(Activity.ATTACK, Activity.IDLE);
        assertThat(seen.cell(1).orElseThrow().targetId()).hasValue(near.id());
        assertThat(seen.food()).extracting(Food::id, Food::seatsTaken).containsExactly(tuple(seenBase.id(), 2));
        assertThat(List.of(seen.colony("red").board(0), seen.colony("blue").board(0)))
                .containsExactly(2.0, 0.0);
        assertThat(List.of(seen.colony("blue").population(), (int) seen.seed())).containsExactly(1, 0);
        assertThat(seen.winner()).isEmpty();
        assertThat(seen.events()).hasSize(4).noneMatch(event -> event.id() == far.id());
        assertThat(List.of(seen.isSeenBy("red", 150, 150), seen.isSeenBy("red", 300, 100)))
                .containsExactly(true, false);
        assertThat(world.population()).isEqualTo(3);

        world.edit(Edit.setTeam("blue", "red"));
        assertThat(world.frame().seenBy("blue").population()).isEqualTo(3);
        assertThatThrownBy(() -> world.frame().seenBy("bleu")).hasMessageContaining("did you mean 'blue'?");
    }

    @Test
    void aBlowOutOfTheFogAndARefusalGiveNoPlaceAway() {
        Cell red = world.addCell("red", 100, 100);
        Cell sniper = world.addCell("blue", 400, 100);
        world.edit(Edit.setTrait(Selection.ids(sniper.id()), Trait.ENEMY_SIGHT, 500));
        world.edit(Edit.setTrait(Selection.ids(sniper.id()), Trait.ATTACK_RANGE, 500));
        world.recordEvents(true);
        world.submit(Selection.ids(red.id()).attack(sniper.id()));
        world.step();
        Frame frame = world.frame(world.takeEvents());

        assertThat(frame.seenBy("red").events())
                .extracting(Event::kind, Event::id, Event::otherId, Event::x, Event::otherX)
                .containsExactly(
                        tuple(Event.Kind.ORDER_REFUSED, red.id(), 0L, 100.0, 100.0),
                        tuple(Event.Kind.STRUCK, 0L, red.id(), 100.0, 100.0));
        assertThat(frame.seenBy("blue").events())
                .extracting(Event::kind, Event::id)
                .containsExactly(tuple(Event.Kind.STRUCK, sniper.id()));
    }

    @Test
    void aBoundIssuerCommandsOnlyItsOwn() {
        Cell red = world.addCell("red", 100, 100);
        Cell blue = world.addCell("blue", 900, 900);
        world.edit(Edit.bindIssuer("ann", "red"));
        World restored = Snapshot.fromBytes(world.snapshot().toBytes()).restore(allPlay(IDLE, world.scenario()));
        restored.recordEvents(true);
        Stream.of(
                        Selection.ids(blue.id()),
                        Selection.ids(99),
                        Selection.all().ofColony("blue"),
                        Selection.circle(900, 900, 9))
                .forEach(cells -> restored.submit(cells.hold().issuedBy("ann")));
        restored.step();

        assertThat(restored.cells()).allMatch(cell -> cell.order().isEmpty());
        Frame frame = restored.frame(restored.takeEvents());
        assertThat(frame.seenBy("red").events().stream()
                        .map(event -> event.reason().orElseThrow()))
                .hasSize(4)
                .containsOnly("its issuer commands no cell that it selects");
        assertThat(frame.seenBy("blue").events()).isEmpty();

        restored.submit(Selection.ids(red.id(), blue.id()).hold().issuedBy("ann"));
        restored.step();
        assertThat(restored.cells())
                .extracting(cell -> cell.order().isPresent())
                .containsExactly(true, false);
    }

    @Test
    void aBoundIssuerLearnsNothingFromNamingATargetInTheFog() {
        Selection own = Selection.ids(world.addCell("red", 100, 100).id());
        world.addCell("red", 900, 100);
        long hidden = world.addCell("blue", 900, 900).id();
        long hiddenBase = world.addFood(Food.at(100, 900)).id();
        long scoutedBase = world.addFood(Food.at(900, 250)).id();
        world.edit(Edit.bindIssuer("ann", "red"));
        world.recordEvents(true);
        Stream.of(
                        own.attack(hidden),
                        own.attack(99),
                        own.feedAt(hiddenBase),
                        own.feedAt(hidden),
                        own.feedAt(scoutedBase))
                .forEach(order -> world.submit(order.issuedBy("ann")));
        world.step();

        assertThat(world.takeEvents())
                .hasSize(4)
                .allMatch(event -> event.reason().orElseThrow().equals("the team does not see the target"));
        assertThat(world.cells().get(0).targetId()).hasValue(scoutedBase);
    }

    @Test
    void theLogSinceATickHasOnlyWhatCameLater() {
        for (int tick = 1; tick <= 4; tick++) {
            world.submit(Selection.ids(tick).hold());
            world.edit(Edit.setVariable("season", 100 + tick));
            world.step();
        }
        OrderLog log = world.orderLogSince(2);

        assertThat(log.orders()).extracting(order -> order.tick().orElseThrow()).containsExactly(3L, 4L);
        assertThat(log.toJson()).contains(":103}", ":104}").doesNotContain(":102}");
        assertThat(log.hash()).contains(world.hash());
        assertThatThrownBy(() -> playedBy(IDLE, world.scenario())
                        .replay(OrderLog.parse(log.toJson()))
                        .build())
                .hasMessageContaining("it starts after tick 2, and the world is at tick 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            colonies.blue.traits.attackPower | 11                     | colony blue: traits.attackPower is 10 here, and 11 in the other world
            traits.lifetime   | 5                                     | world: traits.lifetime is 1000000 here, and 5
            abilities         | [{trigger: meal, effect: heal, amount: 1}] | world: abilities is
            walls             | [{x: 5, y: 5, radius: 1}]             | world: walls is
            stop.when         | never                                 | world: stop.when is 'extinction' here, and 'never'
            rules.0.parameters.step | 2                               | rule Counting: parameters is '{"step":1}' here, and '{"step":2}'
            rules             | []                                    | rule Counting: exists is true here, and false
            schedule.0.amount | 2                                     | schedule 0: edit is
            """)
    void theFullHashTellsApartWhatTheHashDoesNot(String key, String value, String difference) {
        Scenario scenario = Worlds.plain("rules: [{rule: Counting}]\nschedule: [{at: 99, do: heal, amount: 1}]");
        World one = Worlds.idle(scenario);
        World other = Worlds.idle(scenario.with(key, value));

        assertThat(one.hash()).isEqualTo(other.hash());
        assertThat(one.fullHash()).isNotEqualTo(other.fullHash());
        assertThat(one.firstDifference(other).orElseThrow().toString()).startsWith(difference);
    }

    @Test
    void aDifferenceNamesTheFirstCellAndField() {
        world.edit(Edit.addCell("red", Cell.scattered(9)));
        World other = world.fork();
        world.advance(0.01);
        assertThat(world.firstDifference(other)).isEmpty();

        other.submit(Selection.all().hold().atTick(9));
        assertThat(world.firstDifference(other).map(Difference::field)).contains("pending orders and edits");
        other.edit(Edit.setTrait(Selection.ids(4, 7), Trait.ARMOUR, 2));
        assertThat(world.firstDifference(other).orElseThrow())
                .extracting(Difference::entity, Difference::field, Difference::value, Difference::otherValue)
                .containsExactly("cell 4", "traits.armour", "0", "2");
        other.edit(Edit.setPolicy("blue", IDLE.named(PolicySpec.of("lazy"))));
        assertThat(world.firstDifference(other).map(Difference::field)).contains("policy");
    }

    @Test
    void theFullHashCoversTheNumberThatAnOrderWouldGet() {
        World other = world.fork();
        other.submit(Selection.ids(9).hold());
        step(world, 1);
        step(other, 1);
        assertThat(world.firstDifference(other).map(Difference::field)).contains("next sequence numbers");
    }

    @Test
    void aLateJoinerDoesNotRepeatTheEditsThatCarriedAnObject() {
        Policy mine = IDLE.named(PolicySpec.of("mine"));
        world.step();
        world.edit(Edit.addColony(Colony.named("late"), mine));
        world.edit(Edit.setPolicy("red", mine));
        Snapshot snapshot = Snapshot.fromBytes(world.snapshot().toBytes()).withPolicy("mine", mine);
        world.step();

        World joiner = snapshot.restore(Map.of("blue", FIGHTER));
        joiner.replay(OrderLog.parse(world.orderLogSince(1).toJson()));
        joiner.step();

        assertThat(joiner.firstDifference(world)).isEmpty();
        assertThat(joiner.orderLog().toJson()).contains("{\"colony\":\"red\",\"insteadOf\":\"classic\"}");
    }

    @Test
    void damagedOrMisplacedBytesAreRefused() {
        world.edit(Edit.addCell("red", Cell.scattered(9)));
        Frame first = world.frame();
        world.step();
        byte[] change = world.frame().toBytes(first);
        byte[] whole = first.toBytes();

        assertThatThrownBy(() -> Frame.fromBytes(change)).hasMessageContaining("the change from an earlier frame");
        assertThatThrownBy(() -> Frame.fromBytes(change, world.frame())).hasMessageContaining("another frame");
        assertThat(Frame.fromBytes(whole, world.frame()).tick()).isZero();
        for (int index = 0; index < whole.length; index++) {
            byte[] cut = Arrays.copyOf(whole, index);
            byte[] flipped = whole.clone();
            flipped[index] ^= 1;
            assertThatThrownBy(() -> Frame.fromBytes(cut)).isInstanceOf(InvalidInputException.class);
            assertThatThrownBy(() -> Frame.fromBytes(flipped)).isInstanceOf(InvalidInputException.class);
        }
        whole[1] = 3;
        assertThatThrownBy(() -> Frame.fromBytes(whole)).hasMessageContaining("format version 3, newer");
    }

    @Test
    void theFixturesOfFormat2OfSnapshotsAndFormat1OfFramesOpen() throws IOException {
        World open = OpenWorldSample.at(20);
        // Format 1 has no such events.
        Frame first = open.frame(open.takeEvents().stream()
                .filter(event -> event.kind() != Event.Kind.IMPOSSIBLE_INTENTION)
                .toList());
        Snapshot saved = Snapshot.load(FIXTURES.resolve("format-2.snapshot"));
        World restored = OpenWorldSample.restore(saved);
        assertThat(restored.firstDifference(open)).isEmpty();

        step(open, 25);
        step(restored, 25);
        assertThat(restored.hash()).isEqualTo(open.hash()).isEqualTo("ef431bdc4daa580c");

        Frame whole = Frame.fromBytes(Files.readAllBytes(FIXTURES.resolve("whole-format-1.frame")));
        Frames.assertDrawnAlike(whole, first);
        // Both are of tick 45 under rules version 2.
        Frames.assertDrawnAlike(
                Frame.fromBytes(Files.readAllBytes(FIXTURES.resolve("change-format-1.frame")), whole),
                Frame.fromBytes(Files.readAllBytes(FIXTURES.resolve("later-whole-format-1.frame"))));
    }
}
