package org.cellcolony.ai.learn;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.senses.VersionedName;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.ai.observe.Observers;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.jspecify.annotations.Nullable;

/**
 * What a learner can tell a cell to do: one of its numbered actions, and a number from -1 to 1 for each of its controls. A
 * model's file names its set. Every set starts with the {@link Action}s, and has its other parts in a fixed order. Immutable.
 *
 * @since 0.2.0
 */
public final class ActionSet {
    private enum Part {
        BASIC,
        TACTICS,
        HEADING,
        SIGNALS;

        List<Choice> choices() {
            return List.copyOf(
                    switch (this) {
                        case BASIC -> EnumSet.range(Choice.STAY, Choice.RIGHT);
                        case TACTICS -> EnumSet.range(Choice.ATTACK_RIVAL, Choice.CLAIM_OBJECTIVE);
                        case HEADING -> EnumSet.of(Choice.HEAD);
                        case SIGNALS -> EnumSet.noneOf(Choice.class);
                    });
        }

        List<String> controls() {
            return this == HEADING ? List.of("forward", "left") : this == SIGNALS ? List.of("signal") : List.of();
        }
    }

    private static final String KIND = "action set";
    private static final ActionSet BASIC = new ActionSet(EnumSet.of(Part.BASIC));

    private final EnumSet<Part> parts;
    private final List<Choice> choices;
    private final List<String> controls;

    private ActionSet(EnumSet<Part> parts) {
        this.parts = parts;
        choices = parts.stream().flatMap(part -> part.choices().stream()).toList();
        controls = parts.stream().flatMap(part -> part.controls().stream()).toList();
    }

    /** {@code basic-v1}: just the {@link Action}s. */
    public static ActionSet basic() {
        return BASIC;
    }

    /**
     * The set of this name, such as {@code basic+heading+signals}. A part with no version means version 1.
     *
     * @throws InvalidInputException if a part or its version is unknown
     */
    public static ActionSet parse(String name) {
        List<String> known = Stream.of(Part.values()).map(ActionSet::lowerCase).toList();
        ActionSet set = BASIC;
        for (VersionedName part : VersionedName.parseAll(KIND, name)) {
            if (!known.contains(part.base())) {
                throw new InvalidInputException("there is no action set " + Words.quote(part.base()) + "; choose from "
                        + String.join(", ", known));
            }
            part.checkBuiltIn(KIND);
            set = set.with(Part.values()[known.indexOf(part.base())]);
        }
        return set;
    }

    /** Adds {@code tactics-v1}: the actions {@code attack_rival}, {@code go_to_drawn_base} and {@code claim_objective}. */
    public ActionSet withTactics() {
        return with(Part.TACTICS);
    }

    /** Adds {@code heading-v1}: the action {@code head}, which walks the way of the controls {@code forward} and {@code left}. */
    public ActionSet withHeading() {
        return with(Part.HEADING);
    }

    /** Adds {@code signals-v1}: the control {@code signal}, which the cell shows to all who see it. */
    public ActionSet withSignals() {
        return with(Part.SIGNALS);
    }

    private ActionSet with(Part part) {
        EnumSet<Part> more = EnumSet.copyOf(parts);
        more.add(part);
        return new ActionSet(more);
    }

    /** Its parts with their versions, joined by {@code +}. */
    public String name() {
        return parts.stream().map(part -> lowerCase(part) + "-v1").collect(Collectors.joining("+"));
    }

    /** The name of each action, by its number. */
    public List<String> actions() {
        return choices.stream().map(ActionSet::lowerCase).toList();
    }

    /** The name of each control, in order. */
    public List<String> controls() {
        return controls;
    }

    /** The place in this observer's row that is 1 where an action is legal. Empty if it always is, or if the row does not say. */
    public OptionalInt requiredFeature(int action, Observer observer) {
        String feature = choice(action).requiredFeature();
        int offset = 0;
        for (Observer part : observer.parts()) {
            boolean isOurs = part.equals(Observers.basic()) || part.equals(Observers.tactics());
            if (feature != null && isOurs && part.features().contains(feature)) {
                return OptionalInt.of(offset + part.features().indexOf(feature));
            }
            offset += part.features().size();
        }
        return OptionalInt.empty();
    }

    int actionCount() {
        return choices.size();
    }

    Choice choice(int action) {
        if (action < 0 || action >= choices.size()) {
            throw new InvalidInputException(
                    "there is no action " + action + "; give one from 0 to " + (choices.size() - 1));
        }
        return choices.get(action);
    }

    boolean hasSignal() {
        return parts.contains(Part.SIGNALS);
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ActionSet set && parts.equals(set.parts);
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
