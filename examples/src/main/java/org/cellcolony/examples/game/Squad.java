package org.cellcolony.examples.game;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.cellcolony.Cell;
import org.cellcolony.Entity;
import org.cellcolony.Food;
import org.cellcolony.event.Event;
import org.cellcolony.order.Selection;

/** The cells that the player has selected, and the orders for them. Points and lengths are in world units. */
final class Squad {
    private final Match match;
    private final Animations animations;
    /** Keeps the ids of cells that are gone, so that a rewind brings them back selected. */
    private final Set<Long> ids = new HashSet<>();

    Squad(Match match, Animations animations) {
        this.match = match;
        this.animations = animations;
    }

    void selectIn(Rectangle2D box) {
        select(match.now().cellsInRectangle(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()));
    }

    void selectAt(Point2D point, double slack) {
        select(cellNear(point, slack, Match::isPlayers).stream().toList());
    }

    private void select(List<Cell> cells) {
        ids.clear();
        cells.stream().filter(Match::isPlayers).forEach(cell -> ids.add(cell.id()));
    }

    /** Daughters take their parent's place in the selection. */
    void follow(Event event) {
        if (event.kind() != Event.Kind.BORN) {
            return;
        }
        if (ids.contains(event.otherId())) {
            ids.add(event.id());
        } else {
            ids.remove(event.id()); // After a rewind, an id may go to another cell than it did before.
        }
    }

    /** After a rewind, a selected id may go to an enemy that is born unseen. */
    List<Cell> cells() {
        return match.now().colony(Match.PLAYER).cells().stream()
                .filter(cell -> ids.contains(cell.id()))
                .toList();
    }

    /** Attacks the enemy at a point, or else feeds at the base there, or else walks there. */
    void sendTo(Point2D point, double slack) {
        Optional<Cell> enemy = cellNear(point, slack, cell -> !Match.isPlayers(cell));
        Optional<Food> base =
                match.now().foodAt(point.getX(), point.getY()).stream().min(nearestTo(point));
        if (enemy.isPresent() && !cells().isEmpty()) {
            attack(enemy.get());
        } else if (base.isPresent()) {
            match.submit(selection(cells()).feedAt(base.get().id()));
        } else {
            match.submit(selection(cells()).moveTo(point.getX(), point.getY()));
        }
        animations.showOrder(point);
    }

    /** A cell refuses to attack what it cannot see, so those too far off walk to where the enemy is. */
    private void attack(Cell enemy) {
        List<Cell> near = cells().stream().filter(cell -> cell.sees(enemy)).toList();
        List<Cell> far = cells().stream().filter(cell -> !cell.sees(enemy)).toList();
        if (!near.isEmpty()) {
            match.submit(selection(near).attack(enemy.id()));
        }
        if (!far.isEmpty()) {
            match.submit(selection(far).moveTo(enemy.x(), enemy.y()));
        }
    }

    void hold() {
        match.submit(selection(cells()).hold());
    }

    void release() {
        match.submit(selection(cells()).release());
    }

    private Optional<Cell> cellNear(Point2D point, double slack, Predicate<Cell> wanted) {
        return match.now().cellsInCircle(point.getX(), point.getY(), slack).stream()
                .filter(wanted)
                .min(nearestTo(point));
    }

    private static Comparator<Entity> nearestTo(Point2D point) {
        return Comparator.comparingDouble(entity -> point.distance(entity.x(), entity.y()));
    }

    private static Selection selection(List<Cell> cells) {
        return Selection.ids(cells.stream().map(Cell::id).toList());
    }
}
