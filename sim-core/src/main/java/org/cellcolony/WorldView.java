package org.cellcolony;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.internal.state.Ending;
import org.cellcolony.internal.state.Standings;
import org.cellcolony.internal.state.StateHash;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.internal.tick.CrampedCells;
import org.cellcolony.rules.StopReason;

/**
 * All that can be read of a {@link World} or a {@link Frame}, so that one piece of code can draw either. Reading never
 * changes a run. Lists are unmodifiable copies, in the order of ids.
 */
public abstract class WorldView {
    final WorldState state;
    final Finder finder;

    /** Made again when an edit has added one. */
    private List<Colony> colonies = List.of();

    WorldView(WorldState state) {
        this.state = state;
        finder = new Finder(state);
    }

    /** The ticks done. */
    public final long tick() {
        return state.tick;
    }

    /** The simulated time. */
    public final double seconds() {
        return state.arena.seconds(state.tick);
    }

    /** The length of a tick. */
    public final double tickSeconds() {
        return state.arena.tickSeconds();
    }

    // Queries

    /** All cells. */
    public final List<Cell> cells() {
        return finder.cells();
    }

    /** The living cell with this id. */
    public final Optional<Cell> cell(long id) {
        return finder.cell(id);
    }

    /** The cell whose centre is nearest to a point. Ties go by a hash of the tick and the ids. */
    public final Optional<Cell> nearestCell(double x, double y) {
        return finder.nearestCell(x, y);
    }

    /** The cells that cover a point. */
    public final List<Cell> cellsAt(double x, double y) {
        return finder.cellsTouching(x, y, x, y, 0);
    }

    /** The cells that lie in a circle, wholly or in part. */
    public final List<Cell> cellsInCircle(double x, double y, double radius) {
        return finder.cellsTouching(x, y, x, y, radius);
    }

    /** The cells that lie, wholly or in part, in the rectangle between any two opposite corners. */
    public final List<Cell> cellsInRectangle(double x1, double y1, double x2, double y2) {
        return finder.cellsTouching(x1, y1, x2, y2, 0);
    }

    /** All food bases. */
    public final List<Food> food() {
        return finder.food();
    }

    /** The base with this id, unless it is gone. */
    public final Optional<Food> food(long id) {
        return finder.food(id);
    }

    /** The bases that cover a point. */
    public final List<Food> foodAt(double x, double y) {
        return finder.foodTouching(x, y, x, y, 0);
    }

    /** The bases that lie in a circle, wholly or in part. */
    public final List<Food> foodInCircle(double x, double y, double radius) {
        return finder.foodTouching(x, y, x, y, radius);
    }

    /** The bases that lie, wholly or in part, in the rectangle between any two opposite corners. */
    public final List<Food> foodInRectangle(double x1, double y1, double x2, double y2) {
        return finder.foodTouching(x1, y1, x2, y2, 0);
    }

    // The whole

    /** The colonies, in the scenario's order, and then those that edits have added. */
    public final List<Colony> colonies() {
        if (colonies.size() != state.counters.length) {
            colonies = IntStream.range(0, state.counters.length)
                    .mapToObj(index -> new Colony(state, index))
                    .toList();
        }
        return colonies;
    }

    /** The colony with this name. */
    public final Colony colony(String name) {
        return colonies().get(state.blueprint.requireColony(name));
    }

    /** The walls and the ground. */
    public final Terrain terrain() {
        return new Terrain(state.terrain);
    }

    /** The objectives, in the scenario's order and then the map's. */
    public final List<Objective> objectives() {
        return IntStream.range(0, state.holders.length)
                .mapToObj(index -> new Objective(state, index))
                .toList();
    }

    /**
     * The colony that wins if the run ends now: where objectives decide, one that holds more than half; else the largest,
     * or if all are dead the last to die. Never a neutral one, and empty for a tie. Allies count together, and
     * this is then the largest of the {@link #winners}. A rule that ends the run may name the winner.
     */
    public final Optional<Colony> winner() {
        int leader = Standings.leader(state);
        return leader == Standings.TIE
                ? Optional.empty()
                : Optional.of(colonies().get(leader));
    }

    /**
     * The {@link #winner} and its allies, other than neutral ones. None for a tie.
     *
     * @since 0.2.0
     */
    public final List<Colony> winners() {
        Optional<String> team = winner().map(Colony::team);
        return colonies().stream()
                .filter(colony -> team.filter(colony.team()::equals).isPresent() && !colony.isNeutral())
                .toList();
    }

    /**
     * Why the run is over by the scenario's stop settings or by a rule, or empty while it is not.
     *
     * @since 0.2.0
     */
    public Optional<StopReason> stopReason() {
        return Standings.stopReason(state);
    }

    /**
     * The reason that a rule gave, if one has {@linkplain RuleContext#end(String) ended the run}.
     *
     * @since 0.2.0
     */
    public final Optional<String> ending() {
        return Optional.ofNullable(state.ending).map(Ending::reason);
    }

    /**
     * The value of one of the world's variables.
     *
     * @since 0.2.0
     */
    public final double variable(String name) {
        return state.variable(name);
    }

    /**
     * The names of the world's variables, in the scenario's order.
     *
     * @since 0.2.0
     */
    public final List<String> worldVariables() {
        return state.blueprint.variables().ofWorld().names();
    }

    /**
     * The names of each cell's variables, in the scenario's order.
     *
     * @since 0.2.0
     */
    public final List<String> cellVariables() {
        return state.blueprint.variables().ofCell().names();
    }

    /**
     * Whether a cell of a team, or of a colony's team, would see a cell at this point.
     *
     * @since 0.2.0
     */
    public final boolean isSeenBy(String teamOrColony, double x, double y) {
        return finder.isSeenBy(
                state.blueprint.membersOf(state.blueprint.requireTeam(teamOrColony)), x, y, this instanceof Frame);
    }

    /** The number of cells. */
    public final int population() {
        return state.cells.count;
    }

    /** The units of food in all bases. */
    public final double foodLeft() {
        return state.bases.totalAmount();
    }

    /** The work done: the sum of the population over all ticks. */
    public final long cellSteps() {
        return state.cellSteps;
    }

    /**
     * Sixteen hex digits that cover the seed, the tick, the counters, the variables and every entity. They leave out names,
     * walls, rules, stop settings, pending orders, and all traits but the radius and those that mutate. {@link
     * World#fullHash} has those too.
     */
    public final String hash() {
        return HexFormat.of().toHexDigits(StateHash.of(state));
    }

    /**
     * What is allowed in this world but hardly meant, as sentences for people: cells that are too large for their place
     * or can mutate to be, and markers of the map that a wall covers. It looks at every cell as it is now, so call it
     * after building a world or adding cells, and not in each tick.
     *
     * @since 0.2.0
     */
    public final List<String> warnings() {
        return Stream.concat(state.blueprint.warnings().stream(), CrampedCells.warnings(state).stream())
                .toList();
    }

    /** The seed of this world. */
    public final long seed() {
        return state.seed;
    }

    /** The world spans x from 0 to this. */
    public final double width() {
        return state.arena.width();
    }

    /** The world spans y from 0 to this. */
    public final double height() {
        return state.arena.height();
    }

    /**
     * The fields, in the scenario's order.
     *
     * @since 0.2.0
     */
    public final List<Field> fields() {
        return Stream.of(state.fields)
                .map(field -> new Field(field, state.arena))
                .toList();
    }

    /**
     * The field with this name.
     *
     * @since 0.2.0
     */
    public final Field field(String name) {
        return new Field(state.field(name), state.arena);
    }

    /**
     * The kinds of food: {@code plain}, and then the scenario's.
     *
     * @since 0.2.0
     */
    public final List<String> foodKinds() {
        return state.blueprint.declared().foodKinds();
    }
}
