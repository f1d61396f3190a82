package org.cellcolony.internal.scenario;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.terrain.TerrainGrid;
import org.cellcolony.order.Selection;
import org.cellcolony.rules.Trait;

/** Says whether edits, selections and measures fit a world: whether it has their names, and room at their places. */
public final class EditCheck {
    /** Hears of each problem. The key is empty for one of the entry as a whole. */
    public interface Complaints {
        void add(String key, String message);

        static Complaints of(Section entry) {
            return (key, message) -> {
                if (key.isEmpty()) {
                    entry.reject(message);
                } else {
                    entry.reject(key, message);
                }
            };
        }

        /** Throws at the first. */
        Complaints THROWN = (key, message) -> {
            throw new InvalidInputException(key.isEmpty() ? message : key + ": " + message);
        };
    }

    private final Blueprint blueprint;
    private final List<String> colonies;

    /** Whether the edits lie ahead, so that others may have changed the walls or the colonies by then. */
    private final boolean isForLater;

    private boolean knowsTerrain = true;
    private boolean knowsColonies = true;

    private EditCheck(Blueprint blueprint, boolean isForLater) {
        this.blueprint = blueprint;
        this.isForLater = isForLater;
        colonies = new ArrayList<>(blueprint.colonyNames());
    }

    /** For edits that are made at once. */
    public static EditCheck now(Blueprint blueprint) {
        return new EditCheck(blueprint, false);
    }

    /** For what takes place after any of these edits. The walls are left unchecked if those or a rule may change them. */
    public static EditCheck after(Stream<EditPlan> edits, Blueprint blueprint, boolean hasRules) {
        EditCheck check = new EditCheck(blueprint, true);
        check.knowsTerrain = !hasRules;
        edits.forEach(edit -> {
            check.knowsTerrain &= !(edit instanceof EditPlan.OfTerrain);
            if (edit instanceof EditPlan.AddColony added) {
                check.colonies.add(added.name());
            }
        });
        return check;
    }

    /** For a log of a world with rules, which may have added colonies. */
    public void acceptAnyColony() {
        knowsColonies = false;
    }

    public void check(EditPlan edit, Complaints complaints) {
        if (edit instanceof EditPlan.OfCells ofCells) {
            check(ofCells.cells(), complaints);
        }
        if (edit instanceof EditPlan.WithPolicy named) {
            named.fields().check(named.policy(), blueprint.declared(), complaints);
        }
        if (edit instanceof EditPlan.AddCell cell) {
            checkAddCell(cell, complaints);
        } else if (edit instanceof EditPlan.AddFood added) {
            checkPlace(added.food().placement(), false, complaints);
            blueprint
                    .declared()
                    .unknownFoodKind(added.food().kind())
                    .ifPresent(problem -> complaints.add("kind", problem));
        } else if (edit instanceof EditPlan.Place place) {
            checkPlace(place.placement(), false, complaints);
        } else if (edit instanceof EditPlan.SetVariable set) {
            checkVariable(set, complaints);
        } else if (edit instanceof EditPlan.SetBoard set) {
            checkColony("colony", set.colony(), complaints);
        } else if (edit instanceof EditPlan.AddColony added) {
            checkAddColony(added, complaints);
        } else if (edit instanceof EditPlan.SetPolicy set) {
            checkColony("colony", set.colony(), complaints);
        } else if (edit instanceof EditPlan.SetTeam set) {
            checkColony("colony", set.colony(), complaints);
            checkTeam(set.team(), complaints);
        } else if (edit instanceof EditPlan.BindIssuer bind) {
            bind.colonies().forEach(colony -> checkColony("colonies", colony, complaints));
        } else if (edit instanceof EditPlan.SetTile set) {
            checkSetTile(set, complaints);
        } else if (edit instanceof EditPlan.OfField change) {
            checkField(change, complaints);
        }
    }

    public void check(Selection selection, Complaints complaints) {
        selection.colony().ifPresent(colony -> checkColony("colony", colony, complaints));
        selection.team().ifPresent(team -> checkTeam(team, complaints));
        selection.species().ifPresent(species -> checkSpecies(species, complaints));
        selection.bounds().keySet().forEach(quantity -> checkQuantity("where", quantity, List.of(), complaints));
    }

    /** Takes the other names that the key allows. */
    void checkQuantity(String key, String name, List<String> others, Complaints complaints) {
        List<String> quantities = CellQuantity.names(blueprint.declared());
        checkName(
                key,
                "variable or quantity",
                name,
                Stream.concat(others.stream(), quantities.stream()).toList(),
                complaints);
    }

    private void checkAddCell(EditPlan.AddCell cell, Complaints complaints) {
        checkColony("colony", cell.colony(), complaints);
        cell.species().ifPresent(species -> checkSpecies(species, complaints));
        int colony = blueprint.indexOf(cell.colony());
        int species = cell.species().map(blueprint.speciesNames()::indexOf).orElse(Blueprint.NO_SPECIES);
        boolean mayFly =
                colony < 0 || blueprint.natureOf(colony, species).traits().getOrDefault(Trait.FLIGHT, 0.0) != 0;
        checkPlace(cell.placement(), mayFly, complaints);
    }

    private void checkAddColony(EditPlan.AddColony added, Complaints complaints) {
        if (Collections.frequency(colonies, added.name()) > (isForLater ? 1 : 0)) {
            complaints.add(
                    "name",
                    "there is a colony " + Words.quote(added.name()) + " already; each needs a name of its own");
        } else if (colonies.size() + (isForLater ? 0 : 1) > ColonyReader.MAX_COLONIES) {
            complaints.add("", "a world has up to the limit of " + ColonyReader.MAX_COLONIES + " colonies");
        }
        try {
            Blueprint.ColonyPlan colony = ColonyReader.readAdded(
                    added.entry(), blueprint, colonies, knowsTerrain ? blueprint.terrain() : TerrainGrid.NONE);
            if (!colony.team().equals(colony.name())) {
                checkTeam(colony.team(), complaints);
            }
        } catch (InvalidInputException e) {
            e.problems().forEach(problem -> complaints.add("", problem));
        }
    }

    private void checkVariable(EditPlan.SetVariable set, Complaints complaints) {
        VariablePlans ofCell = blueprint.variables().ofCell();
        VariablePlans ofWorld = blueprint.variables().ofWorld();
        if (ofWorld.indexOf(set.variable()) != VariablePlans.UNKNOWN) {
            if (!set.cells().equals(Selection.all())) {
                complaints.add(
                        "variable", Words.quote(set.variable()) + " is a variable of the world, so select no cells");
            }
        } else if (ofCell.indexOf(set.variable()) == VariablePlans.UNKNOWN) {
            List<String> names = Stream.concat(ofCell.names().stream(), ofWorld.names().stream())
                    .toList();
            complaints.add("variable", VariablePlans.unknown("variable", set.variable(), names));
        }
    }

    private void checkField(EditPlan.OfField edit, Complaints complaints) {
        if (!blueprint.declared().fieldNames().contains(edit.field())) {
            complaints.add("field", blueprint.declared().unknownField(edit.field()));
        }
        List<Double> point = edit.area().point();
        if (!point.isEmpty()) {
            checkPlace(Placement.at(point.get(0), point.get(1)), false, complaints);
        }
    }

    private void checkSetTile(EditPlan.SetTile set, Complaints complaints) {
        if (blueprint.terrain().tileSize == 0) {
            complaints.add("", "the world has no map, and so no tiles; give it one, or use addWall");
        } else if (set.isAtPoint()) {
            checkPlace(Placement.at(set.place().get(0), set.place().get(1)), true, complaints);
        }
    }

    private void checkPlace(Placement placement, boolean mayBeInWall, Complaints complaints) {
        if (placement.isScattered()) {
            return;
        }
        Blueprint.Arena arena = blueprint.arena();
        if (checkInside(placement.x(), placement.y(), arena, complaints)) {
            placement.gridOutside(arena).ifPresent(problem -> complaints.add("grid", problem));
            if (knowsTerrain && !mayBeInWall) {
                placement.pointInWall(blueprint.terrain()).ifPresent(problem -> complaints.add("", problem));
            }
        }
    }

    /** Returns whether the point is in the world. */
    static boolean checkInside(double x, double y, Blueprint.Arena arena, Complaints complaints) {
        if (!arena.xRange().contains(x)) {
            complaints.add("x", arena.xRange().refusal(Words.of(x)));
        } else if (!arena.yRange().contains(y)) {
            complaints.add("y", arena.yRange().refusal(Words.of(y)));
        }
        return arena.isInside(x, y);
    }

    private void checkColony(String key, String name, Complaints complaints) {
        if (knowsColonies) {
            checkName(key, "colony", name, colonies, complaints);
        }
    }

    /** A colony that is in no other team is one of its own name. */
    private void checkTeam(String name, Complaints complaints) {
        if (knowsColonies && !colonies.contains(name)) {
            Set<String> teams = new LinkedHashSet<>(blueprint.additions().teams());
            teams.addAll(colonies);
            checkName(
                    "team",
                    "team",
                    name,
                    teams,
                    (key, problem) -> complaints.add(
                            key,
                            problem + " (a team is one that the scenario gives a colony, or has a colony's name)"));
        }
    }

    private void checkSpecies(String name, Complaints complaints) {
        checkName("species", "species", name, blueprint.speciesNames(), complaints);
    }

    private static void checkName(
            String key, String kind, String name, Collection<String> known, Complaints complaints) {
        if (!known.contains(name)) {
            complaints.add(key, Words.unknown(kind, name, known));
        }
    }
}
