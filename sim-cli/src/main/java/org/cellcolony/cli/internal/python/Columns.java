package org.cellcolony.cli.internal.python;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.cellcolony.Cell;
import org.cellcolony.Entity;
import org.cellcolony.Field;
import org.cellcolony.Food;
import org.cellcolony.World;

/** A world's cells, bases and fields as arrays by name, which NumPy takes over whole. */
public final class Columns {
    private Columns() {}

    /** In the order of ids. A colony or species is its place in the world's list, and -1 stands for none. */
    public static Map<String, Object> ofCells(World world) {
        List<Cell> cells = world.cells();
        List<String> species = world.scenario().species();
        Map<String, Object> columns = ofEntities(cells);
        columns.put("parent", longs(cells, cell -> cell.parentId().orElse(0)));
        columns.put("colony", longs(cells, cell -> cell.colony().index()));
        columns.put(
                "species",
                longs(cells, cell -> cell.species().map(species::indexOf).orElse(-1)));
        columns.put("health", doubles(cells, Cell::health));
        columns.put("age", doubles(cells, Cell::age));
        columns.put("hunger", doubles(cells, Cell::secondsUnfed));
        columns.put("meals", longs(cells, Cell::meals));
        columns.put("signal", doubles(cells, Cell::signal));
        world.scenario()
                .heritableTraits()
                .forEach(trait -> columns.putIfAbsent(trait.key(), doubles(cells, cell -> cell.trait(trait))));
        world.cellVariables()
                .forEach(name -> columns.put(
                        columns.containsKey(name) ? "variable." + name : name,
                        doubles(cells, cell -> cell.variable(name))));
        return columns;
    }

    public static Map<String, Object> ofFood(World world) {
        List<Food> bases = world.food();
        Map<String, Object> columns = ofEntities(bases);
        columns.put("amount", doubles(bases, Food::amount));
        columns.put("seats", longs(bases, Food::seats));
        columns.put("seatsTaken", longs(bases, Food::seatsTaken));
        return columns;
    }

    /** Row by row, from y = 0. */
    public static double[] amounts(Field field) {
        return IntStream.range(0, field.rows() * field.columns())
                .mapToDouble(square -> field.amount(square % field.columns(), square / field.columns()))
                .toArray();
    }

    private static Map<String, Object> ofEntities(List<? extends Entity> entities) {
        Map<String, Object> columns = new LinkedHashMap<>();
        columns.put("id", longs(entities, Entity::id));
        columns.put("x", doubles(entities, Entity::x));
        columns.put("y", doubles(entities, Entity::y));
        columns.put("radius", doubles(entities, Entity::radius));
        return columns;
    }

    private static <T> long[] longs(List<? extends T> rows, ToLongFunction<T> value) {
        return rows.stream().mapToLong(value).toArray();
    }

    private static <T> double[] doubles(List<? extends T> rows, ToDoubleFunction<T> value) {
        return rows.stream().mapToDouble(value).toArray();
    }
}
