package org.cellcolony.ai.observe;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cellcolony.ai.internal.senses.VersionedName;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Perception;

/** The rows of one or more observers, end to end. Making one checks their names, features and shapes. */
final class JoinedObserver implements Observer {
    private final List<Observer> parts;

    /** Where each part starts, and then where the last ends. */
    private final int[] offsets;

    /** By part. Only the floats of a user's own are checked. */
    private final boolean[] isUsersOwn;

    private final List<String> features;

    JoinedObserver(List<Observer> observers) {
        parts = observers.stream()
                .flatMap(observer -> observer.parts().stream())
                .toList();
        if (parts.isEmpty()) {
            throw new InvalidInputException("give at least one observer");
        }
        offsets = new int[parts.size() + 1];
        isUsersOwn = new boolean[parts.size()];
        Set<String> names = new LinkedHashSet<>();
        for (int index = 0; index < parts.size(); index++) {
            Observer part = parts.get(index);
            check(part);
            isUsersOwn[index] = !isBuiltIn(part);
            offsets[index] = names.size();
            for (String feature : part.features()) {
                if (!names.add(feature)) {
                    throw new InvalidInputException(
                            "the observer " + part.name() + " repeats the feature " + Words.quote(feature));
                }
            }
        }
        features = List.copyOf(names);
        offsets[parts.size()] = features.size();
    }

    private static void check(Observer part) {
        List<VersionedName> names = VersionedName.parseAll(Observers.KIND, part.name());
        if (names.size() > 1) {
            throw new InvalidInputException(
                    "the observer " + Words.quote(part.name()) + " has a + in its name, which joins observers");
        }
        if (!isBuiltIn(part) && !names.get(0).base().contains(".")) {
            throw new InvalidInputException(
                    "the observer " + Words.quote(part.name()) + " needs a dot in its name, as in my." + part.name()
                            + "; names without one are kept for built-in observers");
        }
        int size = part.features().size();
        if (size == 0 || part.shape().stream().reduce(1, Math::multiplyExact) != size) {
            throw new InvalidInputException("the observer " + part.name() + " has " + size + " features and the shape "
                    + part.shape() + "; it needs at least one, and a shape that holds just those");
        }
    }

    private static boolean isBuiltIn(Observer part) {
        return part.getClass().getPackageName().equals(Observer.class.getPackageName());
    }

    @Override
    public String name() {
        return parts.stream().map(Observer::name).collect(Collectors.joining("+"));
    }

    @Override
    public List<String> features() {
        return features;
    }

    @Override
    public List<Integer> shape() {
        return parts.size() == 1 ? parts.get(0).shape() : Observer.super.shape();
    }

    @Override
    public List<Observer> parts() {
        return parts;
    }

    @Override
    public void write(Perception cell, float[] observations, int offset) {
        for (int index = 0; index < parts.size(); index++) {
            Observer part = parts.get(index);
            part.write(cell, observations, offset + offsets[index]);
            for (int feature = offsets[index]; isUsersOwn[index] && feature < offsets[index + 1]; feature++) {
                if (!Float.isFinite(observations[offset + feature])) {
                    throw new InvalidInputException(part.name() + " wrote " + observations[offset + feature] + " for "
                            + Words.quote(features.get(feature)) + "; a feature must be finite");
                }
            }
        }
    }
}
