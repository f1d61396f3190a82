package org.cellcolony.ai.observe;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.senses.VersionedName;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.InstalledServices;

/**
 * The built-in observers, whose floats all lie from -1 to 1. docs/observations.md defines each feature.
 *
 * <pre>{@code
 * Observer observer = Observers.parse("basic+nearest(k=4, of=enemies)+grid(side=5)");
 * }</pre>
 *
 * @since 0.2.0
 */
public final class Observers {
    static final String KIND = "observer";

    private static final List<String> NAMES = List.of("basic", "tactics", "nearest", "grid", "signals");
    private static final Observer BASIC = new BasicObserver();
    private static final Observer TACTICS = new TacticsObserver();
    private static final int DEFAULT_ROWS = 8;
    private static final int DEFAULT_SIDE = 7;
    private static final int DEFAULT_SQUARE = 6;

    private Observers() {}

    /** {@code basic-v1}: the cell, and the nearest base, enemy, ally, objective and walls. It is observation version 1. */
    public static Observer basic() {
        return BASIC;
    }

    /** {@code tactics-v1}: the cell's traits, its odds in a fight, and the targets of the tactical actions. */
    public static Observer tactics() {
        return TACTICS;
    }

    /** {@code nearest-v1}: a table of the nearest {@code k} cells and bases. */
    public static Observer nearest(int k) {
        return nearest(k, NearestObserver.ALL);
    }

    /** The same for one kind of entity: {@code all}, {@code enemies}, {@code allies} or {@code bases}. */
    public static Observer nearest(int k, String of) {
        return new NearestObserver(k, of);
    }

    /**
     * {@code grid-v1}: terrain, cells, food and these fields in the squares around the cell.
     *
     * @param side an odd number of squares
     * @param square the width of one, in radii of the cell
     */
    public static Observer grid(int side, int square, String... fields) {
        return new GridObserver(side, square, List.of(fields));
    }

    /** {@code signals-v1}: the numbers that the cell and its neighbours show. */
    public static Observer signals() {
        return new SignalObserver();
    }

    /** Their rows end to end, under their names joined by {@code +}. */
    public static Observer join(Observer... observers) {
        return new JoinedObserver(List.of(observers));
    }

    /**
     * The observer of this name. A part with a dot in its name is looked for among {@code own}, and then through
     * {@link java.util.ServiceLoader}. A name with no version means version 1.
     *
     * @throws InvalidInputException if a part, its version or a setting is unknown
     */
    public static Observer parse(String name, Observer... own) {
        return new JoinedObserver(VersionedName.parseAll(KIND, name).stream()
                .map(part -> NAMES.contains(part.base()) ? builtIn(part) : usersOwn(part, own))
                .toList());
    }

    private static Observer builtIn(VersionedName name) {
        switch (name.base()) {
            case "nearest" -> {
                name.checkBuiltIn(KIND, "k", "of");
                return nearest(name.whole("k", DEFAULT_ROWS), name.text("of", NearestObserver.ALL));
            }
            case "grid" -> {
                name.checkBuiltIn(KIND, "side", "square", "field");
                return new GridObserver(
                        name.whole("side", DEFAULT_SIDE), name.whole("square", DEFAULT_SQUARE), name.all("field"));
            }
            default -> {
                name.checkBuiltIn(KIND);
                return name.base().equals("basic") ? BASIC : name.base().equals("tactics") ? TACTICS : signals();
            }
        }
    }

    private static Observer usersOwn(VersionedName name, Observer... own) {
        String wanted = "there is no observer " + name.base() + "-v" + name.version();
        if (!name.base().contains(".")) {
            throw new InvalidInputException(wanted + "; choose from " + String.join(", ", NAMES)
                    + ", or name one of your own, which has a dot");
        }
        InstalledServices<Observer> installed = new InstalledServices<>(Observer.class, Observer::name);
        return Stream.concat(Stream.of(own), installed.byName().values().stream())
                .flatMap(observer -> observer.parts().stream())
                .filter(part -> VersionedName.parseAll(KIND, part.name()).equals(List.of(name)))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(wanted
                        + "; hand yours in, in Python as observer='Mine.java', or list its class in META-INF/services/"
                        + Observer.class.getName() + " of a jar on the class path" + installed.leftOutNote()));
    }
}
