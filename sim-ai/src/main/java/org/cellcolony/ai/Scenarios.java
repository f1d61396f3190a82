package org.cellcolony.ai;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cellcolony.Cell;
import org.cellcolony.CellSpec;
import org.cellcolony.Colony;
import org.cellcolony.ColonySpec;
import org.cellcolony.Food;
import org.cellcolony.Scenario;
import org.cellcolony.ScenarioBuilder;
import org.cellcolony.ai.internal.levels.LevelGenerator;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Words;

/** The built-in scenarios. */
public final class Scenarios {
    private static final List<String> NAMES = List.of("classic", "duel", "evolution", "maze", "meadow", "siege");
    private static final Pattern SIZED_MEADOW = Pattern.compile("meadow:(.*)");

    private static final Pattern LEVEL = Pattern.compile("level:(.*)");
    private static final int DEFAULT_MEADOW_SIDE = 32;
    /** The largest side whose cells fit the default {@code world.maxCells}. */
    private static final int MAX_MEADOW_SIDE = 707;

    private static final int MEADOW_SPACING = 250;
    private static final int MEADOW_BLOCK = 8;
    private static final List<String> MEADOW_COLONIES = List.of("red", "blue", "green", "yellow");

    private Scenarios() {}

    /** The names that {@link #find} knows. */
    public static List<String> names() {
        return NAMES;
    }

    /**
     * The built-in scenario of this name, in any case. {@code meadow:100} is the meadow at side 100, and {@code level:7} the {@link #level} of seed 7.
     *
     * @throws InvalidInputException if a meadow's side or a level's seed is not allowed
     */
    public static Optional<Scenario> find(String name) {
        String key = name.toLowerCase(Locale.ROOT);
        Matcher sized = SIZED_MEADOW.matcher(key);
        if (sized.matches()) {
            if (!sized.group(1).matches("\\d{1,9}")) {
                throw badSide(sized.group(1));
            }
            return Optional.of(meadow(Integer.parseInt(sized.group(1))));
        }
        Matcher level = LEVEL.matcher(key);
        if (level.matches()) {
            if (!level.group(1).matches("\\d{1,18}")) {
                throw new InvalidInputException(
                        Words.quote(name)
                                + " names no level; give its seed as a whole number of 0 or more, as in level:7; 'colony train' also takes level:1..100");
            }
            return Optional.of(level(Long.parseLong(level.group(1))));
        }
        if (key.equals("meadow")) {
            return Optional.of(meadow(DEFAULT_MEADOW_SIDE));
        }
        return NAMES.contains(key) ? Optional.of(resource(key)) : Optional.empty();
    }

    /** The original game: two colonies of three cells grow on ten bases, meet, fight and starve. */
    public static Scenario classic() {
        return resource("classic");
    }

    /** An even match: red and its mirror image, blue, on regrowing bases that the seed scatters in mirrored pairs. */
    public static Scenario duel() {
        return resource("duel");
    }

    /** Two colonies find their way through a maze, past mud and thorns, to the rich food at its heart. */
    public static Scenario maze() {
        return resource("maze");
    }

    /** Two armies of mixed species race to take three objectives from their neutral guardians. */
    public static Scenario siege() {
        return resource("siege");
    }

    /** One colony whose feed interval mutates, at a price in how long it can go unfed. */
    public static Scenario evolution() {
        return resource("evolution");
    }

    /**
     * A generated level for red and blue, which is the same from both sides. The seed decides its size, walls, ground, food,
     * traits and objectives, alike in every release.
     *
     * @since 0.2.0
     */
    public static Scenario level(long seed) {
        return LevelGenerator.generate(seed);
    }

    /** The benchmark scene: {@code side} by {@code side} regrowing bases with ten cells each, in four colonies. */
    public static Scenario meadow(int side) {
        if (side < 1 || side > MAX_MEADOW_SIDE) {
            throw badSide(Integer.toString(side));
        }
        List<ColonySpec> colonies = MEADOW_COLONIES.stream().map(Colony::named).toList();
        for (int row = 0; row < side; row += MEADOW_BLOCK) {
            for (int column = 0; column < side; column += MEADOW_BLOCK) {
                CellSpec block = Cell.at(meadowCentre(column), meadowCentre(row))
                        .count(10)
                        .spread(100)
                        .grid(
                                Math.min(MEADOW_BLOCK, side - column),
                                Math.min(MEADOW_BLOCK, side - row),
                                MEADOW_SPACING);
                colonies.get((column / MEADOW_BLOCK) % 2 + 2 * ((row / MEADOW_BLOCK) % 2))
                        .cells(block);
            }
        }
        ScenarioBuilder meadow =
                Scenario.builder(side * MEADOW_SPACING, side * MEADOW_SPACING).name("meadow:" + side);
        colonies.forEach(meadow::colony);
        return meadow.food(Food.at(meadowCentre(0), meadowCentre(0)).regrowth(2).grid(side, side, MEADOW_SPACING))
                .stopAfter(65)
                .build();
    }

    private static double meadowCentre(int index) {
        return (index + 0.5) * MEADOW_SPACING;
    }

    private static InvalidInputException badSide(String side) {
        return new InvalidInputException(
                "meadow:" + side + " is not allowed; give a side from 1 to the limit of " + MAX_MEADOW_SIDE);
    }

    private static Scenario resource(String name) {
        return Scenario.parse(new String(InputFiles.resource(Scenarios.class, name + ".yaml"), UTF_8));
    }
}
