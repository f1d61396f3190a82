package org.cellcolony.sweep.internal.storage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.LibraryVersion;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.PlanReader;

/** manifest.json: all that decides a sweep's rows. A folder takes rows only from a job with the same. */
record Manifest(Node.Mapping root) {
    /** Of the whole folder. In format 1, the journal has its measures by position. */
    private static final int FORMAT = 2;

    private static final int MOST_CHANGES = 10;

    /** Labels, and what is checked on its own. */
    private static final Set<String> FREE = Set.of(
            "format",
            "versions.colony",
            "versions.rules",
            "plan.format",
            "plan.name",
            "plan.scenario",
            "plan.replicates",
            "scenario.format",
            "scenario.name",
            "scenario.seed",
            "scenario.$schema");

    static Manifest of(Job job) {
        Draft versions = new Draft();
        versions.set("colony", LibraryVersion.text());
        versions.set("rules", World.rulesVersion());
        Draft root = new Draft();
        root.set("format", FORMAT);
        root.set("versions", versions);
        root.set("plan", job.plan().toNode());
        root.set("scenario", DocumentParser.parse(job.scenario().toJson(), "scenario"));
        root.set("sha256", Checksums.of(job));
        return new Manifest((Node.Mapping) root.toNode());
    }

    String toJson() {
        return DocumentWriter.toJson(root);
    }

    /** Refuses, by name, every difference from the manifest in the file, except more replicates and newer rules. */
    void checkContinues(Path file) {
        Node stored = DocumentParser.parse(InputFiles.readLongText(file), file.toString());
        Design before = designOf(stored);
        Design now = designOf(root);
        List<String> changes = new ArrayList<>();
        new Differences(FREE, changes).find("", stored, root);
        if (changes.isEmpty() && !keysOf(before).equals(keysOf(now))) {
            changes.add("plan.vary had its keys in the order " + String.join(", ", keysOf(before)));
        }
        if (now.replicates() < before.replicates()) {
            changes.add("plan.replicates was " + before.replicates() + ", and can grow but not shrink");
        }
        if (!changes.isEmpty()) {
            List<String> lines = new ArrayList<>(changes.subList(0, Math.min(changes.size(), MOST_CHANGES)));
            lines.add(0, file + ": this folder holds another sweep; undo the change, or choose another folder");
            throw new InvalidInputException(lines);
        }
    }

    private static Design designOf(Node manifest) {
        Optional<Value> plan = Problems.readOrThrow(manifest, "", section -> {
            section.checkFormat(FORMAT);
            section.ignoreKeys(key -> true);
            section.section("versions", Manifest::checkRules);
            return section.require("plan");
        });
        return PlanReader.read(plan.orElseThrow().node()).design();
    }

    private static Section checkRules(Section versions) {
        versions.ignoreKeys(key -> true);
        double rules = versions.requireNumber("rules", Range.whole(1, Integer.MAX_VALUE), 1);
        if (rules > World.rulesVersion()) {
            throw versions.fatal("the sweep ran under " + Words.newerVersion("rules", rules, World.rulesVersion()));
        }
        return versions;
    }

    private static List<String> keysOf(Design design) {
        return design.axes().stream().map(Axis::key).toList();
    }
}
