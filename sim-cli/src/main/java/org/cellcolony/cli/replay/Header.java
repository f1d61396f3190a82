package org.cellcolony.cli.replay;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cellcolony.Colony;
import org.cellcolony.Field;
import org.cellcolony.World;
import org.cellcolony.event.Event;
import org.cellcolony.internal.document.Words;
import org.cellcolony.rules.Activity;
import org.cellcolony.rules.Trait;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What the page knows before it unpacks a block, as JSON. */
final class Header {
    /** In code points. A scenario sets no limit on names, and the page has one on its size. */
    private static final int LONGEST_NAME = 200;

    private static final int LONGEST_FAILURE = 1000;

    private static final JsonMapper JSON =
            JsonMapper.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final ObjectNode header = JSON.createObjectNode();

    Header(World world, String label) {
        header.put(
                "name",
                clip(
                        world.scenario().name().isEmpty()
                                ? label
                                : world.scenario().name()));
        header.put("seed", Long.toString(world.seed())); // JavaScript's numbers have only 53 bits.
        header.put("width", world.width());
        header.put("height", world.height());
        header.put("tickSeconds", world.tickSeconds());
        world.terrain().tileSize().ifPresent(size -> header.put("tileSize", size));
        addInhabitants(header, world);
        addFields(header.putArray("fields"), world);
        world.foodKinds().forEach(header.putArray("foodKinds")::add);
        world.cellVariables().forEach(header.putArray("cellVariables")::add);
        world.worldVariables().forEach(header.putArray("worldVariables")::add);
        world.scenario().measures().forEach(header.putArray("measures")::add);
        addNames(header.putArray("activities"), Activity.values());
        addNames(header.putArray("eventKinds"), Event.Kind.values());
        addNames(header.putArray("causes"), Event.Cause.values());
        addOutcome(header.putObject("outcome"), world);
    }

    Header frames(Timeline<ReplayFrame> frames) {
        frames.ticks().forEach(header.putArray("frameTicks")::add);
        frames.samples().stream()
                .flatMap(frame -> frame.marks().stream())
                .distinct()
                .sorted()
                .map(CellMark::column)
                .forEach(header.putArray("cellMarks")::add);
        header.put("hasSignals", frames.samples().stream().anyMatch(ReplayFrame::hasSignals));
        header.put("hasNotes", frames.samples().stream().anyMatch(ReplayFrame::hasNotes));
        Map<String, ValueRange> ranges = new TreeMap<>();
        frames.samples()
                .forEach(frame ->
                        frame.ranges().forEach((column, range) -> ranges.merge(column, range, ValueRange::with)));
        ObjectNode byColumn = header.putObject("ranges");
        ranges.forEach(
                (column, range) -> byColumn.putArray(column).add(range.least()).add(range.most()));
        return this;
    }

    Header sceneries(Changes<Scenery> sceneries) {
        sceneries.ticks().forEach(header.putArray("sceneryTicks")::add);
        sceneries.versions().stream()
                .flatMap(scenery -> scenery.marks().stream())
                .distinct()
                .sorted()
                .map(Header::nameOf)
                .forEach(header.putArray("sceneryMarks")::add);
        return this;
    }

    Header rosters(Changes<Roster> rosters) {
        rosters.ticks().forEach(header.putArray("rosterTicks")::add);
        ArrayNode all = header.putArray("rosters");
        rosters.versions().forEach(roster -> roster.teams().forEach(all.addArray()::add));
        return this;
    }

    Header series(List<String> colonyMeasures, List<String> amounts) {
        colonyMeasures.forEach(header.putArray("colonyMeasures")::add);
        amounts.forEach(header.putArray("amounts")::add);
        return this;
    }

    Header lives(ShownLives lives) {
        header.put("lifeStride", lives.stride());
        return this;
    }

    Header milestones(Milestones milestones) {
        ArrayNode all = header.putArray("milestones");
        for (Milestones.Milestone milestone : milestones.all()) {
            Milestones.Subject subject = milestone.subject();
            ObjectNode entry = all.addObject()
                    .put("kind", nameOf(subject.kind()))
                    .put("colony", subject.colony())
                    .put("objective", subject.objective())
                    .put("text", subject.text())
                    .put("times", milestone.times());
            milestone.ticks().forEach(entry.putArray("ticks")::add);
        }
        return this;
    }

    Header failure(Optional<String> message) {
        message.ifPresent(
                text -> header.withObjectProperty("outcome").put("failure", Words.cut(text, LONGEST_FAILURE)));
        return this;
    }

    Header thinning(Thinning thinning) {
        thinning.describe().ifPresent(sentence -> header.put("thinning", sentence));
        return this;
    }

    /** The text is safe inside a script element: with no "less than" sign, it can open or close no tag. */
    String toJson() {
        return JSON.writeValueAsString(header).replace("<", "\\u003c");
    }

    private static void addInhabitants(ObjectNode header, World world) {
        ArrayNode colonies = header.putArray("colonies");
        List<String> teams = Roster.teamsOf(world);
        world.colonies()
                .forEach(colony -> colonies.addObject()
                        .put("name", clip(colony.name()))
                        .put("isNeutral", colony.isNeutral())
                        .put("firstAlly", teams.indexOf(colony.team())));
        world.scenario().species().stream().map(Header::clip).forEach(header.putArray("species")::add);
        world.scenario().heritableTraits().stream().map(Trait::key).forEach(header.putArray("heritableTraits")::add);
    }

    private static void addFields(ArrayNode fields, World world) {
        for (Field field : world.fields()) {
            int stride = FieldImage.strideOf(field);
            fields.addObject()
                    .put("name", field.name())
                    .put("patchSide", stride * field.mesh())
                    .put("columns", FieldImage.patchesAlong(field.columns(), stride));
        }
    }

    private static void addOutcome(ObjectNode outcome, World world) {
        world.stopReason().ifPresent(reason -> outcome.put("reason", nameOf(reason)));
        world.winners().stream().map(Colony::index).forEach(outcome.putArray("winners")::add);
        world.ending().ifPresent(reason -> outcome.put("ending", clip(reason)));
        outcome.put("population", world.population());
        outcome.put("hash", world.hash());
    }

    private static void addNames(ArrayNode names, Enum<?>[] constants) {
        Stream.of(constants).map(Header::nameOf).forEach(names::add);
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static String clip(String name) {
        return name.codePointCount(0, name.length()) <= LONGEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "…";
    }
}
