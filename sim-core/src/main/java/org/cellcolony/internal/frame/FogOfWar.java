package org.cellcolony.internal.frame;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.event.Event;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.state.Bases;
import org.cellcolony.internal.state.Cells;
import org.cellcolony.internal.state.ColonyCounters;
import org.cellcolony.internal.state.EventRecord;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Standings;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.terrain.Squares;
import org.cellcolony.internal.util.IntList;
import org.cellcolony.order.Order;
import org.cellcolony.rules.StopReason;

/** A copy of a frame's state, and of its events, with only what one team knows. */
public final class FogOfWar {
    private static final Set<Event.Kind> OF_BASES =
            Set.of(Event.Kind.FOOD_ADDED, Event.Kind.FOOD_EMPTIED, Event.Kind.FOOD_GONE);
    private static final Set<Event.Kind> AT_BASES = Set.of(Event.Kind.SEATED, Event.Kind.UNSEATED, Event.Kind.ATE);

    private final WorldState whole;
    private final WorldState state;
    private final Cells cells;
    private final long team;
    private final TeamSight sight;

    /** The whole state is only read, and not its index, so other threads may read it meanwhile. */
    public FogOfWar(WorldState whole, String teamName) {
        this.whole = whole;
        state = whole.copy(whole.blueprint, 0);
        cells = state.cells;
        team = state.blueprint.membersOf(teamName);
        hideUnseen(new TeamSight(state, team));
        wipeWhatOthersKnow();
        Optional<StopReason> stopReason = Standings.stopReason(whole);
        state.told = new Standings.Told(stopReason, stopReason.isPresent() ? Standings.leader(whole) : Standings.TIE);
        sight = new TeamSight(state, team);
        Stream.of(state.fields).forEach(this::hideUnsensed);
    }

    public WorldState state() {
        return state;
    }

    private void hideUnseen(TeamSight before) {
        Bases bases = state.bases;
        BitSet seatedAt = new BitSet();
        IntStream.range(0, cells.count)
                .filter(cell -> isOurs(cell) && cells.seat[cell] != Cells.NONE)
                .forEach(cell -> seatedAt.set(cells.seat[cell]));
        bases.slotsById()
                .retain(base -> !seatedAt.get(base) && !before.seesBaseAt(bases.x[base], bases.y[base]))
                .forEach(state::removeBase);
        new IntList()
                .fillWithRange(cells.count)
                .retain(cell -> !isOurs(cell) && !before.seesCellAt(cells.x[cell], cells.y[cell]))
                .sort((a, b) -> Integer.compare(b, a))
                .forEach(cell -> {
                    // A base in sight shows how many seats are taken, whoever has them.
                    cells.seat[cell] = Cells.NONE;
                    state.removeCell(cell);
                });
    }

    private void hideUnsensed(FieldAmounts field) {
        Squares squares = field.squares;
        for (int row = 0; row < squares.rows; row++) {
            for (int column = 0; column < squares.columns; column++) {
                if (field.rows[row][column] != 0
                        && !sight.sensesFieldsAt(squares.centreX(column), squares.centreY(row))) {
                    field.rows[row][column] = 0;
                }
            }
        }
    }

    private void wipeWhatOthersKnow() {
        for (int cell = 0; cell < cells.count; cell++) {
            if (!isOurs(cell)) {
                cells.makeIdle(cell);
                cells.standingOrders.set(cell, null);
                cells.memory.clear(cell);
                cells.batchStates.clear(cell);
                cells.routes.forget(cell);
                cells.parent[cell] = Cells.NO_ID;
                cells.seat[cell] = Cells.NONE;
                cells.meals[cell] = 0;
                cells.partMeals.clear(cell);
                cells.splitTicks.clear(cell);
                cells.secretion.clear(cell);
                cells.birthTick[cell] = state.tick;
                cells.mealTick[cell] = state.tick;
            }
        }
        for (int colony = 0; colony < state.counters.length; colony++) {
            if ((team & 1L << colony) == 0) {
                int inSight = state.counters[colony].population;
                state.counters[colony] = new ColonyCounters();
                state.counters[colony].population = inSight;
                Arrays.fill(state.boards, state.placeOnBoard(colony, 0), state.placeOnBoard(colony + 1, 0), 0);
            }
        }
        state.cellSteps = 0;
        state.nextId = 0;
    }

    private boolean isOurs(int cell) {
        return (cells.groups(cell) & team) != 0;
    }

    private boolean isOurs(Optional<String> colony) {
        return colony.map(state.blueprint::indexOf)
                .filter(index -> index >= 0 && (team & 1L << index) != 0)
                .isPresent();
    }

    /** The events of the team's own cells, and those at places that it sees now. They tell of no unseen entity. */
    public List<Event> seen(List<Event> events) {
        Set<Long> victims = events.stream()
                .filter(event -> event.kind() == Event.Kind.STRUCK)
                .map(Event::otherId)
                .collect(Collectors.toSet());
        return events.stream().flatMap(event -> seen(event, victims).stream()).toList();
    }

    /** Takes the ids of the cells that were struck, which tell a meal of a kill from one at a base. */
    private Optional<Event> seen(Event event, Set<Long> victims) {
        Event.Kind kind = event.kind();
        if (kind == Event.Kind.ORDER_REFUSED) {
            return isOurRefusal(event) ? Optional.of(withoutOther(event)) : Optional.empty();
        }
        if (kind == Event.Kind.IMPOSSIBLE_INTENTION) {
            return Optional.of(event).filter(own -> isOurs(own.colony()));
        }
        if (OF_BASES.contains(kind)) {
            return state.bases.find(event.id(), Cells.NONE) != Cells.NONE || sight.seesBaseAt(event.x(), event.y())
                    ? Optional.of(event)
                    : Optional.empty();
        }
        if (isOurs(event.colony()) || sight.seesCellAt(event.x(), event.y())) {
            return Optional.of(isOtherSeen(event, victims) ? event : withoutOther(event));
        }
        if (kind == Event.Kind.OBJECTIVE_TAKEN) {
            Blueprint.ObjectivePlan objective = state.blueprint.objectives().get((int) event.amount());
            return Optional.of(withoutSubject(event, event.colony(), objective.x(), objective.y()));
        }
        // A blow out of the fog is felt all the same.
        return kind == Event.Kind.STRUCK && isOtherSeen(event, victims)
                ? Optional.of(withoutSubject(event, Optional.empty(), event.otherX(), event.otherY()))
                : Optional.empty();
    }

    private boolean isOurRefusal(Event refusal) {
        Order order = refusal.order().orElseThrow();
        Long commanded = whole.issuers.get(order.issuer());
        return commanded != null
                ? (commanded & team) != 0
                : isOurs(refusal.colony().or(order.selection()::colony));
    }

    private boolean isOtherSeen(Event event, Set<Long> victims) {
        if (AT_BASES.contains(event.kind()) && !victims.contains(event.otherId())) {
            return isOurs(event.colony()) || state.bases.find(event.otherId(), Cells.NONE) != Cells.NONE;
        }
        if (event.kind() == Event.Kind.BORN) {
            return isOurs(event.colony());
        }
        return cells.find(event.otherId(), Cells.NONE) != Cells.NONE
                || sight.seesCellAt(event.otherX(), event.otherY());
    }

    private static Event withoutOther(Event event) {
        return new EventRecord(
                event.kind(),
                event.tick(),
                event.id(),
                Cells.NO_ID,
                event.colony(),
                event.species(),
                event.x(),
                event.y(),
                event.x(),
                event.y(),
                event.radius(),
                event.amount(),
                event.cause(),
                event.order(),
                event.reason());
    }

    private static Event withoutSubject(Event event, Optional<String> colony, double x, double y) {
        return new EventRecord(
                event.kind(),
                event.tick(),
                Cells.NO_ID,
                event.otherId(),
                colony,
                Optional.empty(),
                x,
                y,
                x,
                y,
                0,
                event.amount(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }
}
