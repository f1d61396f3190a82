package org.cellcolony.examples.game;

import static java.awt.event.MouseEvent.BUTTON1;
import static java.awt.event.MouseEvent.BUTTON2;
import static java.awt.event.MouseEvent.BUTTON3;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Food;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.ai.Scenarios;
import org.cellcolony.order.Order;
import org.junit.jupiter.api.Test;

class BoardTest {
    private static final double TICK = 0.05;

    private final World world = World.builder(1600, 1600)
            .colony("red", Policies.idle())
            .colony("blue", Policies.idle())
            .worldVariable(Shop.SPENT, 0)
            .build();
    private final long near = world.addCell("red", 700, 700).id();
    private final long far = world.addCell("red", 100, 100).id();
    private final long enemy = world.addCell("blue", 800, 700).id();
    private final long base = world.addFood(Food.at(400, 1000)).id();
    private final Player player = new Player(world);
    private final Board board = player.board;

    private Cell cell(long id) {
        return board.match.now().cell(id).orElseThrow();
    }

    private List<Long> selected() {
        return board.squad.cells().stream().map(Cell::id).toList();
    }

    private void orderAllTo(double x, double y) {
        player.drag(BUTTON1, 1500, 1500, 20, 20);
        player.click(BUTTON3, x, y);
        board.advance(TICK);
    }

    @Test
    void aDragSelectsThePlayersCellsAndAClickSelectsOne() {
        player.drag(BUTTON1, 1500, 1500, 20, 20);
        assertThat(selected()).containsExactly(near, far);
        player.click(BUTTON1, 108, 100);
        assertThat(selected()).containsExactly(far);
        player.click(BUTTON1, 800, 700);
        assertThat(selected()).isEmpty();
    }

    @Test
    void aRightClickOnTheGroundMoves() {
        orderAllTo(700, 500);
        board.advance(5);
        assertThat(cell(near).y()).isCloseTo(500, within(20.0));
    }

    @Test
    void aRightClickOnABaseFeeds() {
        orderAllTo(430, 1030);
        board.advance(8);
        assertThat(cell(near).meals()).isEqualTo(1);
        assertThat(cell(far).targetId()).hasValue(base);
    }

    @Test
    void thoseWhoSeeAnEnemyAttackItAndTheOthersWalk() {
        orderAllTo(800, 700);
        assertThat(cell(near).order()).hasValue(Order.Kind.ATTACK);
        assertThat(cell(far).order()).hasValue(Order.Kind.MOVE);
        assertThat(board.animations.message()).isEmpty();
        board.advance(3);
        assertThat(cell(enemy).health()).isLessThan(40);
        assertThat(board.animations.marks()).extracting(Animations.Mark::kind).contains(Animations.Kind.BLOW);
    }

    @Test
    void cellsHoldUntilReleased() {
        player.click(BUTTON1, 700, 700);
        player.press(KeyEvent.VK_H);
        board.advance(2);
        assertThat(cell(near).order()).hasValue(Order.Kind.HOLD);
        player.press(KeyEvent.VK_ESCAPE);
        board.advance(TICK);
        assertThat(cell(near).order()).isEmpty();
    }

    @Test
    void aRefusalShowsForAWhile() {
        player.press(KeyEvent.VK_H);
        board.advance(TICK);
        assertThat(board.animations.message()).hasValue("Order refused: its issuer commands no cell that it selects");
        assertThat(player.pixelsOf(Palette.ALERT)).isPositive();
        board.advance(4);
        assertThat(player.pixelsOf(Palette.ALERT)).isZero();
    }

    @Test
    void theWheelZoomsAboutThePointer() {
        Point pointer = player.pixel(300, 1200);
        Point2D before = board.camera.toWorld(pointer);
        double scale = board.camera.scale();
        player.wheel(pointer, -5);
        assertThat(board.camera.scale()).isGreaterThan(2 * scale);
        assertThat(board.camera.toWorld(pointer).distance(before)).isLessThan(1e-6);
    }

    @Test
    void theMiddleButtonAndTheArrowsPan() {
        Point goal = player.pixel(900, 600);
        player.drag(BUTTON2, 700, 700, 900, 600);
        assertThat(player.pixel(700, 700).distance(goal)).isLessThan(2);
        player.press(KeyEvent.VK_RIGHT);
        assertThat(player.pixel(700, 700).x).isCloseTo(goal.x - 40, within(2));
    }

    @Test
    void spacePauses() {
        player.press(KeyEvent.VK_SPACE);
        board.advance(1);
        assertThat(board.match.now().tick()).isZero();
        player.press(KeyEvent.VK_SPACE);
        board.advance(1);
        assertThat(board.match.now().tick()).isEqualTo(20);
    }

    @Test
    void aCellIsDrawnBetweenItsLastTwoPlaces() {
        orderAllTo(700, 100);
        board.advance(2);
        double before = cell(near).y();
        board.advance(1.5 * TICK);
        assertThat(cell(near).y()).isLessThan(before - 1);
        assertThat(board.match.drawnAt(cell(near)).getY())
                .isCloseTo((before + cell(near).y()) / 2, within(1e-6));
    }

    @Test
    void cellsFoodAndTheSelectionArePainted() {
        player.wheel(player.pixel(600, 800), -5);
        assertThat(player.colourAt(702, 702)).isEqualTo(Palette.PLAYER);
        assertThat(player.colourAt(802, 702)).isEqualTo(Palette.ENEMY);
        assertThat(player.colourAt(600, 800)).isEqualTo(Palette.FIELD);
        assertThat(player.colourAt(400, 1000).getGreen()).isGreaterThan(Palette.FIELD.getGreen());
        int unselected = player.colourAt(707, 700).getBlue();
        player.click(BUTTON1, 700, 700);
        assertThat(player.colourAt(707, 700).getBlue()).isGreaterThan(unselected);
    }

    @Test
    void aWoundedCellIsPaintedEmptier() {
        player.wheel(player.pixel(800, 700), -12);
        long whole = player.pixelsOf(Palette.ENEMY);
        player.click(BUTTON1, 700, 700);
        player.click(BUTTON3, 800, 700);
        board.advance(4);
        board.animations.clear();
        assertThat(cell(enemy).health()).isBetween(1.0, 30.0);
        assertThat(player.pixelsOf(Palette.ENEMY)).isLessThan(whole - 100);
    }

    @Test
    void rewindingRestoresTheWorldAndForgetsLaterOrders() {
        board.advance(3);
        String hash = board.match.now().hash();
        orderAllTo(700, 100);
        board.advance(Match.REWIND_SECONDS);
        player.press(KeyEvent.VK_R);
        assertThat(board.match.now().hash()).isEqualTo(hash);
        board.advance(2);
        assertThat(cell(near).y()).isEqualTo(700);
    }

    @Test
    void theSelectionFollowsSplitsAndRewinds() {
        Player duel = new Player(World.of(Game.scenario()));
        duel.drag(BUTTON1, 20, 20, 400, 400);
        duel.board.advance(18);
        assertThat(duel.board.squad.cells())
                .hasSizeGreaterThan(6)
                .hasSize(duel.board.match.now().colony("red").population());
        assertThat(duel.board.animations.marks())
                .extracting(Animations.Mark::kind)
                .contains(Animations.Kind.SPLIT);
        for (int press = 0; press < 4; press++) {
            duel.press(KeyEvent.VK_R);
        }
        assertThat(duel.board.match.now().tick()).isZero();
        assertThat(duel.board.squad.cells()).hasSize(6);
    }

    @Test
    void theHistoryIsBounded() {
        Match match = new Match(World.of(Scenarios.duel()));
        match.advance(70);
        for (int press = 0; press < 20; press++) {
            match.rewind();
        }
        assertThat(match.now().seconds()).isCloseTo(71.0 - Match.MAX_SNAPSHOTS, within(1.1));
    }

    @Test
    void theMatchEndsWithItsOutcomeAndCanBeRewound() {
        Match match = new Match(
                World.builder(Scenarios.duel()).policy("blue", Policies.idle()).build());
        match.advance(60);
        assertThat(match.now().seconds()).isLessThan(21);
        assertThat(HudPainter.outcome(match)).hasValue("You win. Press R to rewind.");
        match.rewind();
        assertThat(HudPainter.outcome(match)).isEmpty();
    }
}
