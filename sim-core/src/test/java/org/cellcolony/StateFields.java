package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cellcolony.internal.state.CellPart;
import org.cellcolony.internal.state.ColumnGroup;
import org.cellcolony.internal.state.Traits;
import org.cellcolony.internal.state.WorldState;

/** Finds, by reflection, every field and column that can be reached from a world's state. */
final class StateFields {
    /** One value of a state. Of a column, it is that of one cell, or else the first. */
    record Place(String name, Function<WorldState, Object> getter, BiConsumer<WorldState, Object> setter) {
        Object get(WorldState state) {
            return getter.apply(state);
        }

        void set(WorldState state, Object value) {
            setter.accept(state, value);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private final WorldState sample;
    private final int cell;
    private final Predicate<String> isLeftOut;
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Place> places = new ArrayList<>();

    private StateFields(WorldState sample, int cell, Predicate<String> isLeftOut) {
        this.sample = sample;
        this.cell = cell;
        this.isLeftOut = isLeftOut;
    }

    /** Names are paths, as in {@code cells.routes.x.values}. */
    static List<Place> of(WorldState sample, int cell, Predicate<String> isLeftOut) {
        StateFields fields = new StateFields(sample, cell, isLeftOut);
        fields.visit(new Place("", state -> state, null));
        return fields.places;
    }

    private void visit(Place place) {
        if (isLeftOut.test(place.name())) {
            return;
        }
        Object value = place.get(sample);
        assertThat(value).as(place + " is not in use in the sample world").isNotNull();
        if (value instanceof Number || value instanceof Boolean || value instanceof Enum || value instanceof Traits) {
            places.add(place);
        } else if (value.getClass().isArray()) {
            visitArray(place, value);
        } else if (visited.add(value)) {
            assertThat(value.getClass().getPackage())
                    .as(place + " is of an unknown kind; if it is only a cache, list it as one")
                    .isEqualTo(WorldState.class.getPackage());
            visitFields(place, value.getClass());
        }
    }

    private void visitArray(Place place, Object array) {
        int length = Array.getLength(array);
        assertThat(length).as(place + " is not in use in the sample world").isPositive();
        if (array instanceof CellPart[]) {
            IntStream.range(0, length).forEach(index -> visit(element(place, index)));
        } else {
            visit(element(place, place.name().startsWith("cells.") && length >= sample.cells.count ? cell : 0));
        }
    }

    private void visitFields(Place owner, Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            // A group's own list only repeats the columns that its subclass has as fields.
            boolean isRepeat = type == ColumnGroup.class && field.getName().equals("columns");
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && !isRepeat) {
                field.setAccessible(true);
                visit(new Place(
                        (owner.name().isEmpty() ? "" : owner.name() + ".") + field.getName(),
                        state -> call(() -> field.get(owner.get(state))),
                        (state, value) -> call(() -> set(owner, field, state, value))));
            }
        }
        if (type.getSuperclass().getPackage().equals(type.getPackage())) {
            visitFields(owner, type.getSuperclass());
        }
    }

    private static Place element(Place array, int index) {
        return new Place(
                array.name(),
                state -> Array.get(array.get(state), index),
                (state, value) -> Array.set(array.get(state), index, value));
    }

    /** A record cannot be changed, so it is replaced. */
    private static Object set(Place owner, Field field, WorldState state, Object value) throws Exception {
        Object holder = owner.get(state);
        if (!(holder instanceof Record)) {
            field.set(holder, value);
            return value;
        }
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : holder.getClass().getRecordComponents()) {
            values.add(
                    component.getName().equals(field.getName())
                            ? value
                            : component.getAccessor().invoke(holder));
        }
        owner.set(state, holder.getClass().getDeclaredConstructors()[0].newInstance(values.toArray()));
        return value;
    }

    private static Object call(Callable<Object> reflection) {
        try {
            return reflection.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
