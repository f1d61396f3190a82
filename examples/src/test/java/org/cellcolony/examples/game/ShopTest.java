package org.cellcolony.examples.game;

import static java.awt.event.MouseEvent.BUTTON1;
import static java.awt.event.MouseEvent.BUTTON3;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Edit;
import org.cellcolony.Food;
import org.cellcolony.Terrain;
import org.cellcolony.World;
import org.cellcolony.ai.Policies;
import org.cellcolony.event.Event;
import org.cellcolony.order.Selection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShopTest {
    private static final int START_POINTS = 24;

    private final World world = World.builder(1600, 1600)
            .colony("red", Policies.idle())
            .colony("blue", Policies.idle())
            .worldVariable(Shop.SPENT, -START_POINTS)
            .build();
    private final long first = world.addCell("red", 700, 700).id();
    private final long second = world.addCell("red", 100, 100).id();
    private final long third = world.addCell("red", 100, 300).id();
    private final long enemy = world.addCell("blue", 900, 700).id();
    private final long base = world.addFood(Food.at(700, 700)).id();
    private final Player player = new Player(world);
    private final Board board = player.board;

    private List<Long> armoured() {
        return board.match.now().cells().stream()
                .filter(Shop::isArmoured)
                .map(Cell::id)
                .toList();
    }

    private void armourAt(double x, double y) {
        player.click(BUTTON1, x, y);
        player.press(KeyEvent.VK_U);
    }

    private void buildAt(double x, double y) {
        player.pointAt(x, y);
        player.press(KeyEvent.VK_W);
    }

    private Terrain terrain() {
        return board.match.now().terrain();
    }

    @Test
    void onlyThePlayersMealsEarnPoints() {
        player.click(BUTTON1, 700, 700);
        player.click(BUTTON3, 700, 700);
        world.submit(Selection.ids(enemy).feedAt(base));
        board.advance(6);
        assertThat(world.colonies()).allMatch(colony -> colony.meals() == 1);
        assertThat(board.shop.points()).isEqualTo(START_POINTS + 1);
    }

    @Test
    void armourIsPaidForOnceForEachCell() {
        armourAt(100, 100);
        player.drag(BUTTON1, 20, 20, 200, 400);
        player.press(KeyEvent.VK_U);
        assertThat(armoured()).containsExactly(second, third);
        assertThat(board.animations.message()).isEmpty();
        player.press(KeyEvent.VK_U);
        assertThat(board.animations.message()).hasValue("Select cells that have no armour");
        assertThat(board.shop.points()).isEqualTo(START_POINTS - 2 * Shop.ARMOUR_PRICE);
    }

    @Test
    void armourShowsAtOnceAndHalvesBlows() {
        player.wheel(player.pixel(700, 700), -5);
        assertThat(player.pixelsOf(Palette.ARMOUR)).isZero();
        armourAt(700, 700);
        assertThat(player.pixelsOf(Palette.ARMOUR)).isPositive();
        world.submit(Selection.ids(enemy).attack(first));
        assertThat(board.match.advance(5))
                .filteredOn(event -> event.kind() == Event.Kind.STRUCK)
                .extracting(Event::amount)
                .containsOnly(5.0);
    }

    @Test
    void whatCostsTooMuchIsNotSold() {
        player.drag(BUTTON1, 20, 20, 1500, 1500);
        player.press(KeyEvent.VK_U);
        assertThat(board.animations.message()).hasValue("That costs 30 points, and you have 24");
        assertThat(armoured()).isEmpty();
        buildAt(800, 700);
        buildAt(600, 700);
        assertThat(board.animations.message()).hasValue("That costs 20 points, and you have 4");
        assertThat(terrain().walls()).hasSize(1);
    }

    @Test
    void aWallFacesTheNearestCellAndHidesWhatIsBehindIt() {
        assertThat(board.match.now().cell(enemy)).isPresent();
        buildAt(800, 700);
        assertThat(player.colourAt(800, 770)).isEqualTo(Palette.WALL);
        assertThat(terrain().isWall(800, 630)).isTrue();
        assertThat(terrain().isWall(830, 700)).isFalse();
        assertThat(player.colourAt(900, 700)).isEqualTo(Palette.FOG);
        assertThat(board.shop.points()).isEqualTo(START_POINTS - Shop.WALL_PRICE);
    }

    @Test
    void aWallOnACellMovesItAside() {
        buildAt(700, 700);
        Cell cell = board.match.now().cell(first).orElseThrow();
        assertThat(terrain().isWall(700, 700)).isTrue();
        assertThat(terrain().isWall(cell.x(), cell.y())).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1500, 1500", "-50, 100"})
    void noWallIsBuiltInTheFogOrOffTheField(double x, double y) {
        buildAt(x, y);
        assertThat(board.animations.message()).hasValue("Point at ground that your cells see");
        assertThat(terrain().walls()).isEmpty();
        assertThat(board.shop.points()).isEqualTo(START_POINTS);
    }

    @Test
    void nothingIsSoldAfterTheEnd() {
        Board ended = new Board(World.of(Game.scenario().with("stop.seconds", 15)));
        ended.advance(16);
        assertThat(ended.shop.points()).isGreaterThanOrEqualTo(Shop.ARMOUR_PRICE);
        ended.shop.buyArmour(ended.match.now().colony("red").cells().subList(0, 1));
        assertThat(ended.animations.message()).hasValue("The match is over");
        assertThat(ended.match.now().cells()).noneMatch(Shop::isArmoured);
    }

    @Test
    void aRewindTakesBackLaterPurchasesWithTheirPriceAndKeepsEarlierOnes() {
        board.match.edit(Edit.setVariable(Shop.SPENT, -50));
        buildAt(800, 700);
        armourAt(100, 100);
        board.advance(4);
        armourAt(100, 300);
        board.advance(3);
        assertThat(board.shop.points()).isEqualTo(10);
        player.press(KeyEvent.VK_R);
        assertThat(armoured()).containsExactly(second);
        assertThat(terrain().walls()).hasSize(1);
        assertThat(board.shop.points()).isEqualTo(20);
        player.press(KeyEvent.VK_R);
        assertThat(armoured()).isEmpty();
        assertThat(terrain().walls()).isEmpty();
        assertThat(board.shop.points()).isEqualTo(START_POINTS);
    }
}
