package org.cellcolony.internal.scenario;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint.Arena;
import org.cellcolony.internal.scenario.Blueprint.ColonyPlan;
import org.cellcolony.internal.scenario.Blueprint.FoodPlan;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Physics;
import org.cellcolony.rules.StopWhen;
import org.cellcolony.rules.Trait;

/** Checks a scenario document and fills in its defaults. Files, builders and overrides all pass through here. */
public final class ScenarioReader {
    public static final int FORMAT = 1;
    public static final int MAX_BASES = 5_000_000;
    public static final Range SECONDS = Range.of(0, 1e12);

    /** A colony is one bit of a long in the spatial index. */
    private static final int MAX_COLONIES = Long.SIZE;

    private static final Range SIDE = Range.of(1, 1e6);
    private static final Range TICK_SECONDS = Range.of(1e-4, 60);
    private static final Range MAX_CELLS = Range.whole(1, 1e8);
    private static final Range AMOUNT = Range.of(0, 1e9);
    private static final Range BASE_RADIUS = Range.of(0.01, 1e9);
    private static final Range SEATS = Range.whole(0, 1e9);

    private final PolicyCatalog catalog;
    private final Set<String> colonyNames = new LinkedHashSet<>();
    private final Map<String, Section> mirrorRequests = new LinkedHashMap<>();

    private ScenarioReader(PolicyCatalog catalog) {
        this.catalog = catalog;
    }

    public static Blueprint read(Node document, PolicyCatalog catalog) {
        return Problems.readOrThrow(document, "", new ScenarioReader(catalog)::readScenario);
    }

    /** Reads a base that the host adds. Whether it is inside the world is checked when it is added. */
    public static FoodPlan readOneBase(Section entry) {
        Range anywhere = Range.of(0, SIDE.max());
        for (String key : List.of("count", "spread", "grid", "mirror")) {
            if (entry.keys().contains(key) && entry.has(key)) {
                entry.reject(key, "this is for scenarios; the host adds one base at one point");
            }
        }
        return readBase(
                entry,
                Placement.at(entry.requireNumber("x", anywhere, 0), entry.requireNumber("y", anywhere, 0)),
                false);
    }

    private Blueprint readScenario(Section root) {
        root.checkFormat(FORMAT);
        root.ignoreKeys(key -> key.equals("$schema") || key.startsWith("x-"));
        String name = root.text("name", "");
        long seed = root.get("seed").map(value -> value.exactLong(1)).orElse(1L);
        Arena arena = root.section("world", ScenarioReader::readArena);
        Map<Trait, Double> traits = TraitReader.read(root, TraitReader.defaults());
        List<ColonyPlan> colonies = root.sections("colonies", colony -> readColony(colony, arena, traits));
        List<FoodPlan> food = root.sections("food", entry -> readFood(entry, arena));
        Blueprint.Stop stop = root.section("stop", ScenarioReader::readStop);

        Blueprint blueprint = new Blueprint(name, seed, arena, colonies, food, stop);
        checkMirrors(blueprint);
        checkSizes(blueprint, root);
        return blueprint;
    }

    private static Arena readArena(Section world) {
        // A side that is wrong or missing counts as the largest, so that no position is blamed for it.
        return new Arena(
                world.requireNumber("width", SIDE, SIDE.max()),
                world.requireNumber("height", SIDE, SIDE.max()),
                world.number("tickSeconds", TICK_SECONDS, 0.05),
                world.choice("physics", Physics.FAST),
                (int) world.number("maxCells", MAX_CELLS, 5_000_000));
    }

    private ColonyPlan readColony(Section colony, Arena arena, Map<Trait, Double> worldTraits) {
        String name = colony.require("name").map(this::readColonyName).orElse("");
        PolicySpec policy = catalog.read(colony);
        Map<Trait, Double> traits = TraitReader.read(colony, worldTraits);
        List<Placement> cells = colony.sections("cells", entry -> Placement.read(entry, arena));
        String mirrorOf = colony.get("mirrorOf").map(value -> value.text("")).orElse(null);
        if (mirrorOf != null) {
            mirrorRequests.put(name, colony);
        }
        return new ColonyPlan(name, policy, traits, cells, mirrorOf);
    }

    private String readColonyName(Value value) {
        String name = value.text("?");
        if (name.isBlank()) {
            value.reject("a colony's name cannot be blank");
        } else if (!colonyNames.add(name)) {
            value.reject("two colonies are named " + Words.quote(name) + "; each needs a name of its own");
        }
        return name;
    }

    private static FoodPlan readFood(Section entry, Arena arena) {
        return readBase(entry, Placement.read(entry, arena), entry.truth("mirror", false));
    }

    private static FoodPlan readBase(Section entry, Placement placement, boolean mirror) {
        return new FoodPlan(
                placement,
                entry.number("amount", AMOUNT, 100),
                entry.number("radius", BASE_RADIUS, 100),
                (int) entry.number("seats", SEATS, 10),
                entry.number("regrowth", AMOUNT, 0),
                mirror);
    }

    private static Blueprint.Stop readStop(Section stop) {
        return new Blueprint.Stop(stop.number("seconds", SECONDS, 200), stop.choice("when", StopWhen.EXTINCTION));
    }

    private void checkMirrors(Blueprint blueprint) {
        mirrorRequests.forEach((name, colony) -> {
            String source = blueprint.colonies().get(blueprint.indexOf(name)).mirrorOf();
            if (source != null && !colonyNames.contains(source)) {
                colony.reject(
                        "mirrorOf",
                        "there is no colony " + Words.quote(source) + "; " + Words.suggest(source, colonyNames));
            } else if (source != null && mirrorRequests.containsKey(source)) {
                colony.reject("mirrorOf", Words.quote(source) + " is a mirror image itself; name a colony that is not");
            }
        });
    }

    private static void checkSizes(Blueprint blueprint, Section root) {
        int colonies = blueprint.colonies().size();
        if (colonies == 0 || colonies > MAX_COLONIES) {
            root.reject(
                    "colonies",
                    "there are " + colonies + " colonies; a scenario needs from 1 to the limit of " + MAX_COLONIES);
            return;
        }
        double cells = 0;
        for (ColonyPlan colony : blueprint.colonies()) {
            int source = colony.mirrorOf() == null ? -1 : blueprint.indexOf(colony.mirrorOf());
            cells += ownCells(colony)
                    + (source < 0 ? 0 : ownCells(blueprint.colonies().get(source)));
        }
        if (cells > blueprint.arena().maxCells()) {
            root.reject(
                    "colonies",
                    Words.grouped(cells) + " cells are over the limit of "
                            + Words.grouped(blueprint.arena().maxCells()) + " that world.maxCells sets");
        }
        double bases = blueprint.food().stream().mapToDouble(FoodPlan::total).sum();
        if (bases > MAX_BASES) {
            root.reject("food", Words.grouped(bases) + " bases are over the limit of " + Words.grouped(MAX_BASES));
        }
    }

    private static double ownCells(ColonyPlan colony) {
        return colony.cells().stream().mapToDouble(Placement::total).sum();
    }
}
