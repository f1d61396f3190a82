package org.cellcolony.ai.internal.process;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.Seen;
import org.cellcolony.policy.SeenCell;
import org.cellcolony.policy.SeenFood;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The line that tells a bot what its colony sees in one tick. docs/processes.md lists its keys. */
final class TickMessage {
    private static final double ALL_IN_SIGHT = Double.POSITIVE_INFINITY;

    private final long tick;
    private final Greeting wanted;
    private final ObjectNode line = BotJson.MAPPER.createObjectNode();
    private final ArrayNode cells;
    private final Set<Long> ownIds = new HashSet<>();
    private final Map<Long, ObjectNode> others = new TreeMap<>();
    private final Map<Long, KnownBase> bases = new TreeMap<>();

    /** Takes any of the colony's cells, for what they all know. */
    TickMessage(Perception cell, Greeting wanted) {
        this.wanted = wanted;
        tick = cell.tick();
        line.put("tick", tick).put("seconds", cell.seconds());
        ArrayNode board = line.putArray("board");
        IntStream.range(0, Policy.BOARD_SIZE).forEach(index -> board.add(cell.board(index)));
        ArrayNode objectives = line.putArray("objectives");
        cell.objectives()
                .forEach(objective -> place(objectives.addObject(), objective)
                        .put("holder", objective.holder())
                        .put("isOurs", objective.isOurs()));
        cells = line.putArray("cells");
    }

    long tick() {
        return tick;
    }

    boolean hasCell(long id) {
        return ownIds.contains(id);
    }

    SeenFood base(long id) {
        return bases.getOrDefault(id, KnownBase.unseen(id));
    }

    void add(Perception cell) {
        ownIds.add(cell.id());
        ObjectNode entry = cells.addObject()
                .put("id", cell.id())
                .put("x", cell.x())
                .put("y", cell.y())
                .put("radius", cell.radius())
                .put("species", cell.species())
                .put("health", cell.health())
                .put("age", cell.age())
                .put("secondsUnfed", cell.secondsUnfed())
                .put("isHungry", cell.isHungry())
                .put("isResting", cell.isResting())
                .put("canEat", cell.canEat())
                .put("activity", Words.of(cell.activity()))
                .put("hasArrived", cell.hasArrived())
                .put("signal", cell.signal())
                .put("random", cell.random())
                .put("seat", know(cell.seat()))
                .put("nearestBase", know(cell.nearestBase()))
                .put("nearestFreeBase", know(cell.nearestFreeBase()))
                .put("nearestEnemy", know(cell.nearestEnemy(), true))
                .put("nearestThreat", know(cell.nearestThreat(), false))
                .put("nearestAlly", know(cell.nearestAlly(), false));
        ArrayNode memory = entry.putArray("memory");
        IntStream.range(0, Policy.MEMORY_SIZE).forEach(index -> memory.add(cell.memory(index)));
        addWanted(entry, cell::trait, cell::variable);
        for (String field : cell.fields()) {
            entry.withObjectProperty("fields")
                    .putObject(field)
                    .put("concentration", cell.concentration(field))
                    .put("gradientX", cell.gradientX(field))
                    .put("gradientY", cell.gradientY(field));
        }
        cell.enemiesWithin(ALL_IN_SIGHT).forEach(enemy -> know(enemy, true));
        cell.basesWithin(ALL_IN_SIGHT).forEach(this::know);
    }

    private @Nullable Long know(@Nullable SeenFood base) {
        return base == null
                ? null
                : bases.computeIfAbsent(base.id(), id -> KnownBase.of(base)).id();
    }

    private @Nullable Long know(@Nullable SeenCell other, boolean isEnemy) {
        if (other == null) {
            return null;
        }
        ObjectNode entry = others.computeIfAbsent(other.id(), id -> entryOf(other));
        if (isEnemy) {
            entry.put("isEnemy", true);
        }
        return other.id();
    }

    private ObjectNode entryOf(SeenCell other) {
        ObjectNode entry = place(BotJson.MAPPER.createObjectNode(), other)
                .put("colony", other.colony())
                .put("species", other.species())
                .put("health", other.health())
                .put("isResting", other.isResting())
                .put("signal", other.signal())
                .put("isNeutral", other.isNeutral())
                .put("isEnemy", false);
        addWanted(entry, other::trait, other::variable);
        return entry;
    }

    private void addWanted(ObjectNode entry, ToDoubleFunction<Trait> traits, ToDoubleFunction<String> variables) {
        wanted.traits()
                .forEach(trait -> entry.withObjectProperty("traits").put(trait.key(), traits.applyAsDouble(trait)));
        wanted.variables()
                .forEach(name -> entry.withObjectProperty("variables").put(name, variables.applyAsDouble(name)));
    }

    private static ObjectNode place(ObjectNode entry, Seen thing) {
        return entry.put("id", thing.id())
                .put("x", thing.x())
                .put("y", thing.y())
                .put("radius", thing.radius());
    }

    byte[] toLine() {
        others.keySet().removeAll(ownIds);
        line.putArray("others").addAll(others.values());
        ArrayNode list = line.putArray("bases");
        bases.values()
                .forEach(base -> place(list.addObject(), base)
                        .put("amount", base.amount())
                        .put("seats", base.seats())
                        .put("freeSeats", base.freeSeats())
                        .put("kind", base.kind()));
        return BotJson.MAPPER.writeValueAsBytes(line);
    }
}
