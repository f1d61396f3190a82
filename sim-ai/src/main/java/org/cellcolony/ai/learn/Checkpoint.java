package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.ai.observe.Observer;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Policy;

/**
 * All of a training between two generations.
 *
 * @param settings what must be the same for it to go on
 * @param optimiser what the method keeps beside the network; none under evolution, or before the first generation
 */
@SuppressWarnings("ArrayRecordComponent") // Checkpoints are never compared.
record Checkpoint(
        Map<String, String> settings,
        Network network,
        float[] optimiser,
        List<Network> pastSelves,
        List<Generation> curve) {
    private static final String KIND = "checkpoint";

    /** Format 1 has no checksum, and all its generations were played under rules version 1. */
    private static final int FORMAT = 2;

    /** The settings that format 1 lacks, with the values that it stands for. They are stored only where they differ. */
    private static final Map<String, String> LATER_SETTINGS = Map.of(
            "method", "evolution", "observer", "basic-v1", "action set", "basic-v1", "further scenarios", "none");

    private static final String DAMAGED =
            "the checkpoint is damaged: its checksum does not match; restore a copy, or delete this file to start again";

    static Map<String, String> settingsOf(TrainerBuilder training) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("scenario", checksum(training.scenario.toJson().getBytes(UTF_8)));
        training.scenario
                .files()
                .forEach(file -> settings.put("file " + file, checksum(training.scenario.readFile(file))));
        settings.put("colony", training.colony);
        settings.put("against", describe(training.opponents.stream()) + (training.playsPastSelves ? " and self" : ""));
        settings.put("policies", describe(training.handedIn.values().stream()));
        settings.put("seed", Long.toString(training.seed));
        settings.put("games", Integer.toString(training.games));
        settings.put("interval", Integer.toString(training.interval));
        settings.put("method", Words.of(training.method));
        settings.put("observer", training.layout.observer.name());
        settings.put("action set", training.layout.actionSet.name());
        settings.put(
                "further scenarios",
                training.scenarios.size() == 1 && training.scenarios.get(0).size() == 1
                        ? "none"
                        : training.scenarios.stream().map(Checkpoint::checksum).collect(Collectors.joining(" ")));
        settings.entrySet().removeAll(LATER_SETTINGS.entrySet());
        return settings;
    }

    private static String checksum(List<Scenario> group) {
        return checksum(group.stream()
                .map(scenario -> scenario.toJson()
                        + scenario.files().stream()
                                .map(file -> checksum(scenario.readFile(file)))
                                .toList())
                .collect(Collectors.joining())
                .getBytes(UTF_8));
    }

    private static String describe(Stream<Policy> policies) {
        return policies.map(policy -> policy.spec()
                        .map(spec -> spec.data().length == 0 ? spec.toString() : spec + " " + checksum(spec.data()))
                        .orElse("(no name)"))
                .collect(Collectors.joining(", "));
    }

    private static String checksum(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        return "#" + Long.toHexString(checksum.getValue());
    }

    /** Takes the name by which errors refer to the file. The checksum comes first, so that damage is called damage. */
    static Checkpoint read(byte[] bytes, String name, Map<String, String> settings, Observer own) {
        String text = InputFiles.decode(bytes, name);
        boolean hasChecksum = ChecksummedJson.hasChecksum(text);
        if (hasChecksum && !ChecksummedJson.isIntact(text)) {
            throw new InvalidInputException(name + ": " + DAMAGED);
        }
        return TrainingJson.read(bytes, name, root -> {
            TrainingJson.checkKind(root, KIND, FORMAT);
            if (!hasChecksum && root.number("format", TrainingJson.POSITIVE, FORMAT) > 1) {
                throw root.fatal(DAMAGED);
            }
            return read(root, settings, own);
        });
    }

    private static Checkpoint read(Section root, Map<String, String> settings, Observer own) {
        root.section("settings", stored -> checkSame(stored, settings));
        Stream.of("curve", "pastSelves").forEach(root::require);
        AtomicInteger number = new AtomicInteger();
        List<Generation> curve = root.sections(
                "curve",
                point -> new Generation(
                        number.incrementAndGet(),
                        point.require("score").map(TrainingJson::finite).orElse(0.0),
                        point.require("fitness").map(TrainingJson::finite).orElse(0.0),
                        rulesOf(point)));
        return new Checkpoint(
                settings,
                root.section("network", network -> NetworkJson.read(network, own)),
                floatsOf(root),
                root.sections("pastSelves", network -> NetworkJson.read(network, own)),
                curve);
    }

    private static float[] floatsOf(Section root) {
        try {
            FloatBuffer stored = ByteBuffer.wrap(Base64.getDecoder().decode(root.text("optimiser", "")))
                    .asFloatBuffer();
            float[] floats = new float[stored.remaining()];
            stored.get(floats);
            return floats;
        } catch (IllegalArgumentException e) {
            throw root.fatal("'optimiser' is not Base64");
        }
    }

    private static int rulesOf(Section point) {
        int rules = (int) point.number("rules", TrainingJson.POSITIVE, 1);
        if (rules > World.rulesVersion()) {
            throw point.fatal("it was played under " + Words.newerVersion("rules", rules, World.rulesVersion()));
        }
        return rules;
    }

    private static Section checkSame(Section stored, Map<String, String> settings) {
        Map<String, String> all = new LinkedHashMap<>(settings);
        new TreeMap<>(LATER_SETTINGS).forEach(all::putIfAbsent);
        all.forEach((key, now) -> {
            String unstored = LATER_SETTINGS.get(key);
            String before = unstored != null
                    ? stored.text(key, unstored)
                    : stored.require(key).map(value -> value.text(now)).orElse(now);
            if (!before.equals(now)) {
                throw stored.fatal("it is from another training: " + key + " was '" + before + "', and is now '" + now
                        + "'; undo the change, or delete this file to start again");
            }
        });
        return stored;
    }

    String toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        json.put("format", FORMAT);
        json.put("settings", settings);
        json.put(
                "curve",
                curve.stream()
                        .map(point -> new TreeMap<>(Map.of(
                                "score", point.score(), "fitness", point.fitness(), "rules", point.rulesVersion())))
                        .toList());
        json.put("network", NetworkJson.of(network));
        json.put("pastSelves", pastSelves.stream().map(NetworkJson::of).toList());
        if (optimiser.length > 0) {
            ByteBuffer bytes = ByteBuffer.allocate(optimiser.length * Float.BYTES);
            bytes.asFloatBuffer().put(optimiser);
            json.put("optimiser", Base64.getEncoder().encodeToString(bytes.array()));
        }
        return ChecksummedJson.addChecksum(TrainingJson.write(json));
    }
}
