package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint.Arena;
import org.cellcolony.internal.scenario.Blueprint.FoodPlan;
import org.cellcolony.internal.scenario.Blueprint.ObjectivePlan;
import org.cellcolony.internal.scenario.TileMapReader.Tiles;
import org.cellcolony.internal.terrain.Ground;
import org.cellcolony.internal.terrain.Outline;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.rules.Contest;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;

/** Checks a scenario document and fills in its defaults. Files, builders and overrides all pass through here. */
public final class ScenarioReader {
    public static final int FORMAT = 1;
    public static final int MAX_BASES = 5_000_000;

    private static final int MAX_OBJECTIVES = 1000;
    public static final int MAX_WALLS = 10_000;
    private static final Range SIDE = Range.of(1, 1e6);
    private static final Range TICK_SECONDS = Range.of(1e-4, 60);
    private static final Range MAX_CELLS = Range.whole(1, 1e8);

    static final Range RADIUS = Range.of(0.01, 1e9);

    /** A base with the default radius and seats, as an ability leaves it. */
    public static final FoodPlan DEFAULT_BASE =
            new FoodPlan(Placement.at(0, 0), Declarations.PLAIN_FOOD, 100, 100, 10, 0, false);

    private ScenarioReader() {}

    public static Blueprint read(Node document, PolicyCatalog catalog) {
        return Problems.readOrThrow(document, "", root -> readScenario(root, catalog, Optional.empty()));
    }

    /** As {@link #read}, for a document that was made from one that has been read. The same walls are not checked again. */
    @SuppressWarnings("ReferenceEquality") // Comparing the values would take about as long as reading them.
    public static Blueprint readChanged(Node document, PolicyCatalog catalog, Node earlier, Blueprint ofEarlier) {
        boolean hasSameWalls = document instanceof Node.Mapping now
                && earlier instanceof Node.Mapping before
                && now.entries().get("walls") == before.entries().get("walls");
        Optional<List<Outline>> walls = hasSameWalls ? Optional.of(ofEarlier.terrain().outlines) : Optional.empty();
        return Problems.readOrThrow(document, "", root -> readScenario(root, catalog, walls));
    }

    /** Reads a base that the host adds. Whether it is inside the world is checked when it is added. */
    public static FoodPlan readOneBase(Section entry) {
        Range anywhere = Range.of(0, SIDE.max());
        for (String key : List.of("count", "spread", "grid", "mirror")) {
            if (entry.keys().contains(key) && entry.has(key)) {
                entry.reject(key, "this is for scenarios and Edit.addFood; World.addFood adds one base at one point");
            }
        }
        return readBase(
                entry,
                Placement.at(entry.requireNumber("x", anywhere, 0), entry.requireNumber("y", anywhere, 0)),
                false);
    }

    private static Blueprint readScenario(Section root, PolicyCatalog catalog, Optional<List<Outline>> knownWalls) {
        root.checkFormat(FORMAT);
        root.ignoreKeys(key -> key.equals("$schema") || key.startsWith("x-"));
        String name = root.text("name", "");
        long seed = root.get("seed").map(value -> value.exactLong(1)).orElse(1L);
        Optional<Tiles> map = root.get("map").map(value -> value.section(TileMapReader::read));
        Arena arena = root.section("world", world -> readArena(world, map));
        TerrainGrid terrain = readTerrain(root, arena, map, readWalls(root, knownWalls));
        Declarations declared = Declarations.read(root, arena, terrain);

        ColonyReader inhabitants = new ColonyReader(root, arena, terrain, catalog, declared);
        List<Blueprint.ColonyPlan> colonies = inhabitants.read(map);
        List<FoodPlan> food = new ArrayList<>(
                root.sections("food", entry -> checkKind(readFood(entry, arena, terrain), entry, declared)));
        List<ObjectivePlan> objectives =
                new ArrayList<>(root.sections("objectives", entry -> readObjective(entry, arena, terrain)));
        map.ifPresent(tiles -> addMarked(tiles, food, objectives));
        map.stream()
                .flatMap(tiles -> tiles.tiles().stream())
                .flatMap(tile -> tile.markers().food().stream())
                .map(FoodPlan::kind)
                .distinct()
                .forEach(kind -> declared.unknownFoodKind(kind).ifPresent(problem -> root.reject("map", problem)));
        boolean isMapBroken = map.filter(tiles -> tiles.tiles().isEmpty()).isPresent();
        Blueprint.Stop stop = root.section("stop", section -> readStop(section, !objectives.isEmpty() || isMapBroken));

        checkLimit(root, "food", food.stream().mapToDouble(FoodPlan::total).sum(), "bases", MAX_BASES);
        checkLimit(root, "objectives", objectives.size(), "objectives", MAX_OBJECTIVES);
        Additions names = Additions.readNames(root, GeneCheck.withVariables(declared, colonies, root), colonies);
        Blueprint blueprint = new Blueprint(
                name,
                seed,
                arena,
                terrain,
                inhabitants.species,
                colonies,
                food,
                objectives,
                stop,
                inhabitants.common,
                names,
                List.of());
        // A wall that was refused is missing or has default sizes, so it could be blamed wrongly.
        List<String> warnings =
                map.isPresent() && root.isSoundSoFar() ? MarkersInWalls.check(map.get(), blueprint) : List.of();
        Blueprint whole = blueprint.with(names.readRest(root, blueprint, catalog), List.of());
        return whole.with(
                whole.additions(),
                Stream.concat(
                                Stream.concat(
                                        warnings.stream(),
                                        root.isSoundSoFar() ? EcologyWarnings.of(whole, catalog) : Stream.empty()),
                                ColonyReader.teamWarnings(colonies.stream()
                                        .filter(colony -> !colony.team().equals(colony.name()))
                                        .map(Blueprint.ColonyPlan::team)
                                        .distinct()
                                        .toList()))
                        .toList());
    }

    private static Arena readArena(Section world, Optional<Tiles> map) {
        return new Arena(
                readSide(world, "width", map.map(tiles -> tiles.columns() * tiles.tileSize())),
                readSide(world, "height", map.map(tiles -> tiles.rows() * tiles.tileSize())),
                world.number("tickSeconds", TICK_SECONDS, 0.05),
                world.choice("physics", Physics.FAST),
                (int) world.number("maxCells", MAX_CELLS, 5_000_000),
                world.choice("contest", Contest.HUNGER));
    }

    /** A side that is wrong or missing counts as the largest, so that no position is blamed for it. */
    private static double readSide(Section world, String key, Optional<Double> ofMap) {
        if (ofMap.isEmpty()) {
            return world.requireNumber(key, SIDE, SIDE.max());
        }
        double side = ofMap.get();
        double given = world.number(key, SIDE, side);
        if (side > 0 && (!SIDE.contains(side) || Math.abs(given - side) > 1e-9 * side)) {
            world.reject(
                    key,
                    "the map makes this " + Words.of(side) + ", "
                            + (SIDE.contains(side)
                                    ? "not " + Words.of(given) + "; leave it out"
                                    : "outside the limits of 1 and 1,000,000"));
        }
        return side > 0 ? side : SIDE.max();
    }

    private static List<Outline> readWalls(Section root, Optional<List<Outline>> known) {
        return root.get("walls")
                .flatMap(unread -> known)
                .orElseGet(() -> root.sections("walls", WallReader::read).stream()
                        .flatMap(Optional::stream)
                        .toList());
    }

    private static TerrainGrid readTerrain(Section root, Arena arena, Optional<Tiles> map, List<Outline> walls) {
        List<Ground> tiles = map.stream()
                .flatMap(each -> each.tiles().stream())
                .map(Legend.Meaning::ground)
                .toList();
        if (!checkLimit(root, "walls", walls.size(), "walls", MAX_WALLS)) {
            return TerrainGrid.NONE;
        }
        return TerrainGrid.of(
                arena.width(),
                arena.height(),
                walls,
                tiles.isEmpty() ? 0 : map.orElseThrow().tileSize(),
                tiles);
    }

    static FoodPlan readFood(Section entry, Arena arena, TerrainGrid terrain) {
        Placement placement = Placement.read(entry, arena);
        placement.checkOutsideWalls(entry, terrain);
        return readBase(entry, placement, entry.truth("mirror", false));
    }

    private static FoodPlan checkKind(FoodPlan food, Section entry, Declarations declared) {
        declared.unknownFoodKind(food.kind()).ifPresent(problem -> entry.reject("kind", problem));
        return food;
    }

    static FoodPlan readBase(Section entry, Placement placement, boolean mirror) {
        return new FoodPlan(
                placement,
                entry.text("kind", Declarations.PLAIN_FOOD),
                entry.number("amount", EditPlan.AMOUNT, DEFAULT_BASE.amount()),
                entry.number("radius", RADIUS, DEFAULT_BASE.radius()),
                (int) entry.number("seats", Range.COUNT, DEFAULT_BASE.seats()),
                entry.number("regrowth", EditPlan.AMOUNT, DEFAULT_BASE.regrowth()),
                mirror);
    }

    private static ObjectivePlan readObjective(Section entry, Arena arena, TerrainGrid terrain) {
        double x = entry.requireNumber("x", arena.xRange(), 0);
        double y = entry.requireNumber("y", arena.yRange(), 0);
        Placement.at(x, y).checkOutsideWalls(entry, terrain);
        return new ObjectivePlan(x, y, readObjectiveRadius(entry));
    }

    static double readObjectiveRadius(Section entry) {
        return entry.number("radius", RADIUS, 60);
    }

    private static void addMarked(Tiles map, List<FoodPlan> food, List<ObjectivePlan> objectives) {
        for (int tile = 0; tile < map.tiles().size(); tile++) {
            Legend.Markers markers = map.tiles().get(tile).markers();
            double x = map.centreX(tile);
            double y = map.centreY(tile);
            markers.food().ifPresent(base -> food.add(base.at(x, y, base.amount())));
            markers.objectiveRadius().ifPresent(radius -> objectives.add(new ObjectivePlan(x, y, radius)));
        }
    }

    private static Blueprint.Stop readStop(Section stop, boolean mayHaveObjectives) {
        StopWhen when = stop.choice("when", StopWhen.EXTINCTION);
        if (when == StopWhen.OBJECTIVES && !mayHaveObjectives) {
            stop.reject("when", "the scenario has no objectives; add some under 'objectives' or in the map");
        }
        return new Blueprint.Stop(stop.number("seconds", Range.SECONDS, 200), when);
    }

    static boolean checkLimit(Section root, String key, double count, String things, int limit) {
        if (count > limit) {
            root.reject(key, Words.grouped(count) + " " + things + " are over the limit of " + Words.grouped(limit));
        }
        return count <= limit;
    }
}
