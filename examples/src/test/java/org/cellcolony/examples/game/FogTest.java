package org.cellcolony.examples.game;

import static java.awt.event.MouseEvent.BUTTON1;
import static java.awt.event.MouseEvent.BUTTON3;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Edit;
import org.cellcolony.Food;
import org.cellcolony.Wall;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.event.Event;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Trait;
import org.junit.jupiter.api.Test;

class FogTest {
    private static final double TICK = 0.05;

    private final World world = newWorld();

    /** Red has a cell at (400, 400), and blue has one far off. */
    private static World newWorld() {
        World world = World.builder(1600, 1600)
                .colony("red", Policies.idle())
                .colony("blue", Policies.idle())
                .trait(Trait.ENEMY_SIGHT, 250)
                .trait(Trait.MEALS_TO_SPLIT, 1)
                .trait(Trait.STARVE_AFTER, 100)
                .worldVariable(Shop.SPENT, 0)
                .build();
        world.addCell("red", 400, 400);
        world.addCell("blue", 1500, 1500);
        return world;
    }

    @Test
    void groundOutOfSightOrBehindAWallIsDim() {
        world.edit(Edit.addWall(Wall.rectangle(480, 350, 20, 100)));
        Player player = new Player(world);
        assertThat(player.colourAt(400, 600)).isEqualTo(Palette.FIELD);
        assertThat(player.colourAt(400, 700)).isEqualTo(Palette.FOG);
        assertThat(player.colourAt(600, 400)).isEqualTo(Palette.FOG);
    }

    @Test
    void theFogLiftsWhereCellsWalkAndFallsBehindThem() {
        world.addCell("blue", 1000, 400);
        Player player = new Player(world);
        assertThat(player.colourAt(1000, 400)).isEqualTo(Palette.FOG);
        player.click(BUTTON1, 400, 400);
        player.click(BUTTON3, 850, 400);
        player.board.advance(8);
        assertThat(player.colourAt(1000, 400)).isEqualTo(Palette.ENEMY);
        assertThat(player.colourAt(850, 550)).isEqualTo(Palette.FIELD);
        assertThat(player.colourAt(400, 400)).isEqualTo(Palette.FOG);
    }

    @Test
    void theScoreCountsOnlyTheEnemiesInSight() {
        world.addCell("blue", 500, 400);
        assertThat(new Match(world).now().colonies())
                .extracting(HudPainter::score)
                .containsExactly("red (you) 1", "blue 1 in sight");
    }

    @Test
    void whatIsHiddenChangesNoPixelAndNoOrder() {
        World crowded = newWorld();
        crowded.addCell("blue", 800, 400);
        crowded.addFood(Food.at(1200, 1200));
        long doomed = crowded.addCell("blue", 400, 800).id();
        crowded.edit(Edit.damage(Selection.ids(doomed), 1000));
        List<Player> players = List.of(new Player(world), new Player(crowded));
        for (Player player : players) {
            player.click(BUTTON1, 400, 400);
            for (Point point : List.of(new Point(800, 400), new Point(1200, 1200))) {
                player.click(BUTTON3, point.x, point.y);
                player.board.advance(TICK);
                assertThat(player.board.squad.cells().get(0).order()).hasValue(Order.Kind.MOVE);
            }
        }
        assertThat(crowded.colony("blue").killed()).isEqualTo(1);
        assertThat(Arrays.mismatch(players.get(0).pixels(), players.get(1).pixels()))
                .as("the first pixel that differs")
                .isEqualTo(-1);
    }

    @Test
    void onlyADeathInSightIsReported() {
        long seen = world.addCell("blue", 500, 400).id();
        long hidden = world.addCell("blue", 800, 400).id();
        world.edit(Edit.damage(Selection.ids(seen, hidden), 1000));
        assertThat(new Match(world).advance(TICK)).extracting(Event::id).containsExactly(seen);
    }

    @Test
    void anEnemyThatGetsASelectedIdAfterARewindIsNotSelected() {
        world.addFood(Food.at(400, 400).amount(1));
        long farBase = world.addFood(Food.at(1100, 400).amount(1)).id();
        long enemy = world.addCell("blue", 1100, 400).id();
        world.submit(Selection.ids(enemy).feedAt(farBase).atTick(120));
        Player player = new Player(world);
        Board board = player.board;
        player.click(BUTTON1, 400, 400);
        player.click(BUTTON3, 400, 400);
        board.advance(Match.REWIND_SECONDS);
        List<Long> daughters = board.squad.cells().stream().map(Cell::id).toList();
        assertThat(daughters).hasSize(2);

        player.press(KeyEvent.VK_R);
        board.advance(10);
        player.click(BUTTON3, 950, 400);
        board.advance(10);
        assertThat(board.match.now().colony("blue").cells())
                .extracting(Cell::id)
                .isEqualTo(daughters);
        assertThat(board.squad.cells()).singleElement().matches(Match::isPlayers);
    }

    @Test
    void bothSidesOfTheDuelSeeEquallyLittle() {
        assertThat(World.of(Game.scenario()).cells())
                .extracting(cell -> cell.trait(Trait.ENEMY_SIGHT))
                .containsOnly(250.0);
    }
}
