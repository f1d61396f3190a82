package org.cellcolony.internal.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.Blueprint.CellGroup;
import org.cellcolony.internal.scenario.Blueprint.ColonyPlan;
import org.cellcolony.internal.scenario.Blueprint.SpeciesPlan;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.policy.PolicySpec;
import org.cellcolony.rules.Trait;
import org.jspecify.annotations.Nullable;

/** Reads who lives in the world: {@code species}, {@code colonies}, and the cells that a map places. */
public final class ColonyReader {
    /** A colony is one bit of a long in the spatial index. */
    public static final int MAX_COLONIES = Long.SIZE;

    private static final int MAX_SPECIES = 64;

    private record Marker(String colony, CellGroup group) {}

    private final Section root;
    private final Blueprint.Arena arena;
    private final TerrainGrid terrain;
    private final PolicyCatalog catalog;
    private final Declarations declared;
    private final boolean isForEdit;

    private final List<String> speciesNames = new ArrayList<>();
    private final List<String> colonyNames = new ArrayList<>();
    private final List<Section> colonySections = new ArrayList<>();

    final Nature common;
    final List<SpeciesPlan> species;

    ColonyReader(
            Section root, Blueprint.Arena arena, TerrainGrid terrain, PolicyCatalog catalog, Declarations declared) {
        this.declared = declared;
        isForEdit = false;
        this.root = root;
        this.arena = arena;
        this.terrain = terrain;
        this.catalog = catalog;
        common = NatureReader.defaults().under(NatureReader.read(root, arena, declared));
        species = root.sections("species", this::readSpeciesEntry);
    }

    private ColonyReader(Section entry, Blueprint blueprint, Declarations declared, TerrainGrid terrain) {
        this.declared = declared;
        isForEdit = true;
        root = entry;
        arena = blueprint.arena();
        this.terrain = terrain;
        catalog = PolicyCatalog.EMPTY;
        common = blueprint.common();
        species = blueprint.species();
        speciesNames.addAll(blueprint.speciesNames());
    }

    /**
     * Reads the colony that an edit adds to a world with this blueprint. Its cells must start outside these walls.
     *
     * @param others the colonies that the world has by then, which may be its prey
     */
    public static ColonyPlan readAdded(String entry, Blueprint blueprint, List<String> others, TerrainGrid terrain) {
        return Problems.readOrThrow(DocumentParser.parseJson(entry.getBytes(UTF_8), ""), "", section -> {
            ColonyReader reader =
                    new ColonyReader(section, blueprint, blueprint.declared().withColonies(others), terrain);
            ColonyPlan colony = reader.readColony(section, entry);
            if (colony.mirrorOf() != null) {
                section.reject("mirrorOf", "this is for the colonies that a world starts with");
            }
            reader.checkNatures(colony, section);
            return colony;
        });
    }

    List<ColonyPlan> read(Optional<TileMapReader.Tiles> map) {
        List<ColonyPlan> colonies = root.sections("colonies", entry -> readColony(entry, null));
        if (colonies.isEmpty() || colonies.size() > MAX_COLONIES) {
            root.reject(
                    "colonies",
                    "there are " + colonies.size() + " colonies; a scenario needs from 1 to the limit of "
                            + MAX_COLONIES);
        } else if (species.size() > MAX_SPECIES) {
            root.reject("species", species.size() + " species are over the limit of " + MAX_SPECIES);
        } else {
            map.ifPresent(tiles -> addMarkedCells(tiles, colonies));
            check(colonies);
        }
        return colonies;
    }

    private SpeciesPlan readSpeciesEntry(Section entry) {
        SpeciesPlan plan =
                new SpeciesPlan(readName(entry, speciesNames, "species"), NatureReader.read(entry, arena, declared));
        GeneCheck.checkSpecies(plan.nature(), entry, declared);
        return plan;
    }

    private ColonyPlan readColony(Section colony, @Nullable String addedEntry) {
        colonySections.add(colony);
        String name = readName(colony, colonyNames, "colonies");
        PolicySpec numbers = catalog.read(colony);
        FieldParameters fields = FieldParameters.read(colony);
        fields.check(numbers, declared, EditCheck.Complaints.of(colony));
        PolicySpec policy = fields.addTo(numbers, declared);
        Nature nature = common.under(NatureReader.read(colony, arena, declared));
        if (isForEdit) {
            GeneCheck.checkAddedColony(nature, colony, declared);
        } else {
            GeneCheck.checkColony(nature, policy, catalog, colony, declared);
        }
        List<CellGroup> cells = new ArrayList<>(colony.sections("cells", entry -> readGroup(entry, nature)));
        String mirrorOf = colony.get("mirrorOf").map(value -> value.text("")).orElse(null);
        String team = colony.text("team", name);
        if (team.isBlank() && colony.has("team")) {
            colony.reject("team", "a name cannot be blank");
        }
        return new ColonyPlan(
                name,
                policy,
                nature,
                cells,
                mirrorOf,
                colony.truth("neutral", false),
                team,
                addedEntry,
                addedEntry != null);
    }

    private CellGroup readGroup(Section entry, Nature colony) {
        CellGroup group = new CellGroup(Placement.read(entry, arena), readSpecies(entry), null);
        Nature nature = group.species() == Blueprint.NO_SPECIES
                ? colony
                : colony.under(species.get(group.species()).nature());
        if (nature.traits().getOrDefault(Trait.FLIGHT, 0.0) == 0) {
            group.placement().checkOutsideWalls(entry, terrain);
        }
        return group;
    }

    private int readSpecies(Section entry) {
        return entry.get("species")
                .map(value -> indexIn(speciesNames, value, "species"))
                .orElse(Blueprint.NO_SPECIES);
    }

    private void addMarkedCells(TileMapReader.Tiles map, List<ColonyPlan> colonies) {
        IdentityHashMap<Value, Marker> markers = new IdentityHashMap<>();
        for (int tile = 0; tile < map.tiles().size(); tile++) {
            Optional<Value> cells = map.tiles().get(tile).markers().cells();
            if (cells.isPresent()) {
                Marker marker = markers.computeIfAbsent(cells.get(), value -> value.section(this::readMarker));
                Placement placement = marker.group().placement().movedTo(map.centreX(tile), map.centreY(tile));
                String key = map.tiles().get(tile).key();
                colonies.stream()
                        .filter(colony -> colony.name().equals(marker.colony()))
                        .forEach(colony -> colony.cells()
                                .add(new CellGroup(placement, marker.group().species(), key)));
            }
        }
    }

    private Marker readMarker(Section entry) {
        int colony = entry.require("colony")
                .map(value -> indexIn(colonyNames, value, "colony"))
                .orElse(-1);
        return new Marker(
                colony < 0 ? "" : colonyNames.get(colony),
                new CellGroup(Placement.readAround(entry, 0, 0), readSpecies(entry), null));
    }

    private void check(List<ColonyPlan> colonies) {
        double cells = 0;
        for (int index = 0; index < colonies.size(); index++) {
            ColonyPlan colony = colonies.get(index);
            Section section = colonySections.get(index);
            int source = section.get("mirrorOf")
                    .map(value -> indexIn(colonyNames, value, "colony"))
                    .orElse(-1);
            if (source >= 0 && colonies.get(source).mirrorOf() != null) {
                section.reject(
                        "mirrorOf",
                        Words.quote(colonyNames.get(source)) + " is a mirror image itself; name a colony that is not");
            }
            cells += ownCells(colony) + (source < 0 ? 0 : ownCells(colonies.get(source)));
            checkNatures(colony, section);
            teamNamedAfterStranger(colony.team(), colonies).ifPresent(problem -> section.reject("team", problem));
        }
        if (cells > arena.maxCells()) {
            root.reject(
                    "colonies",
                    Words.grouped(cells) + " cells are over the limit of " + Words.grouped(arena.maxCells())
                            + " that world.maxCells sets");
        }
        if (colonies.stream().allMatch(ColonyPlan::isNeutral)) {
            root.reject("colonies", "all colonies are neutral; at least one must be able to win");
        }
    }

    /** Naming a team makes it, so a slip of case or of two letters would silently part allies. */
    static Stream<String> teamWarnings(List<String> teams) {
        Map<String, String> byLetters = new HashMap<>();
        return teams.stream().flatMap(team -> {
            String letters = Arrays.toString(
                    team.strip().toLowerCase(Locale.ROOT).chars().sorted().toArray());
            return Stream.ofNullable(team.matches(".*\\d.*") ? null : byLetters.putIfAbsent(letters, team))
                    .map(other -> "the teams " + Words.quote(other) + " and " + Words.quote(team)
                            + " are enemies; spell them alike if they are meant as one");
        });
    }

    /** A team that has a colony's name has to have that colony, or the name would mean two things. */
    private static Optional<String> teamNamedAfterStranger(String team, List<ColonyPlan> colonies) {
        return colonies.stream()
                .filter(other -> other.name().equals(team) && !other.team().equals(team))
                .findFirst()
                .map(other -> "the colony " + Words.quote(team) + " is in the team " + Words.quote(other.team())
                        + "; name that team to join it");
    }

    /** The host may add a cell of any species to any colony, so every pair has to be sound. */
    private void checkNatures(ColonyPlan colony, Section section) {
        List<String> ownFlaws = colony.nature().flaws().toList();
        ownFlaws.forEach(section::reject);
        for (SpeciesPlan each : species) {
            colony.nature()
                    .under(each.nature())
                    .flaws()
                    .filter(flaw -> !ownFlaws.contains(flaw))
                    .forEach(flaw -> section.reject("with the species " + Words.quote(each.name()) + ", " + flaw));
        }
    }

    private static double ownCells(ColonyPlan colony) {
        return colony.cells().stream()
                .mapToDouble(group -> group.placement().total())
                .sum();
    }

    private static String readName(Section entry, List<String> names, String plural) {
        String name = entry.require("name").map(value -> value.text("?")).orElse("?");
        if (name.isBlank()) {
            entry.reject("name", "a name cannot be blank");
        } else if (names.size() <= MAX_COLONIES && entry.has("name") && names.contains(name)) {
            entry.reject(
                    "name", "two " + plural + " are named " + Words.quote(name) + "; each needs a name of its own");
        }
        names.add(name);
        return name;
    }

    /** Returns -1, after reporting it, for a name that is not in the list. */
    private static int indexIn(List<String> names, Value value, String kind) {
        String name = value.text("");
        if (!names.contains(name)) {
            value.reject(Words.unknown(kind, name, names));
        }
        return names.indexOf(name);
    }
}
