package org.cellcolony.examples.game;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import org.cellcolony.Cell;
import org.cellcolony.Edit;
import org.cellcolony.Frame;
import org.cellcolony.Wall;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Trait;

/** Sells armour and walls for points. Each of the player's meals earns one. Lengths are in world units. */
final class Shop {
    /** A variable of the world, and not a field, so that a rewind takes back a price with what it bought. */
    static final String SPENT = "spent";

    /** For each cell. */
    static final int ARMOUR_PRICE = 10;

    static final int WALL_PRICE = 20;

    /** Half of a blow. */
    private static final double ARMOUR = 5;

    private static final double WALL_LENGTH = 160;
    private static final double WALL_THICKNESS = 20;

    private final Match match;
    private final Animations animations;

    Shop(Match match, Animations animations) {
        this.match = match;
        this.animations = animations;
    }

    long points() {
        return match.now().colony(Match.PLAYER).meals() - (long) match.now().variable(SPENT);
    }

    static boolean isArmoured(Cell cell) {
        return cell.trait(Trait.ARMOUR) >= ARMOUR;
    }

    /** For those of the cells that have none. Their daughters inherit it. */
    void buyArmour(List<Cell> cells) {
        List<Long> bare =
                cells.stream().filter(cell -> !isArmoured(cell)).map(Cell::id).toList();
        if (bare.isEmpty()) {
            animations.say("Select cells that have no armour");
        } else {
            buy(Edit.setTrait(Selection.ids(bare), Trait.ARMOUR, ARMOUR), ARMOUR_PRICE * bare.size());
        }
    }

    /** The wall faces the player's nearest cell. */
    void buyWall(Point2D centre) {
        Frame now = match.now();
        double x = centre.getX();
        double y = centre.getY();
        if (x < 0 || x > now.width() || y < 0 || y > now.height() || !now.isSeenBy(Match.PLAYER, x, y)) {
            animations.say("Point at ground that your cells see");
            return;
        }
        Cell nearest = now.colony(Match.PLAYER).cells().stream()
                .min(Comparator.comparingDouble(cell -> centre.distance(cell.x(), cell.y())))
                .orElseThrow();
        buy(Edit.addWall(wallFacing(nearest, centre)), WALL_PRICE);
    }

    private static Wall wallFacing(Cell cell, Point2D centre) {
        AffineTransform placing = AffineTransform.getTranslateInstance(centre.getX(), centre.getY());
        placing.rotate(cell.x() - centre.getX(), cell.y() - centre.getY());
        placing.scale(WALL_THICKNESS / 2, WALL_LENGTH / 2);
        double[] corners = {-1, -1, 1, -1, 1, 1, -1, 1};
        placing.transform(corners, 0, corners, 0, corners.length / 2);
        return Wall.polygon(corners);
    }

    private void buy(Edit goods, int price) {
        if (match.isOver()) {
            animations.say("The match is over");
        } else if (price > points()) {
            animations.say("That costs " + price + " points, and you have " + points());
        } else {
            match.edit(goods);
            match.edit(Edit.setVariable(SPENT, match.now().variable(SPENT) + price));
        }
    }
}
