package org.cellcolony.sweep.internal.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Value;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.PlanReader;

/** All that decides a sweep's rows. */
public record SweepManifest(Job job) implements Manifest {
    /** Of the whole folder. In format 1, the journal has its measures by position. */
    private static final int FORMAT = 2;

    /** Labels, and what is checked on its own. */
    private static final Set<String> FREE = Set.of(
            "format",
            "versions.colony",
            "versions.rules",
            "plan.format",
            "plan.name",
            "plan.scenario",
            "plan.replicates",
            "plan.keep",
            "scenario.format",
            "scenario.name",
            "scenario.seed",
            "scenario.$schema");

    @Override
    public String kind() {
        return "sweep";
    }

    @Override
    public Node toNode() {
        Draft root = new Draft();
        root.set("format", FORMAT);
        root.set("versions", Manifest.versions());
        root.set("plan", job.plan().toNode());
        root.set("scenario", DocumentParser.parse(job.scenario().toJson(), "scenario"));
        root.set("sha256", Checksums.of(job));
        return root.toNode();
    }

    @Override
    public List<String> furtherResults() {
        List<String> names = new ArrayList<>();
        job.plan().design().saltelli().ifPresent(unused -> names.add(BatchFolder.SENSITIVITY));
        if (!job.plan().keep().isEmpty()) {
            names.add(KeptFolder.NAME);
        }
        return names;
    }

    /** More replicates, other files to keep and newer rules are no change. */
    @Override
    public List<String> changesFrom(Node stored) {
        Node root = toNode();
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
        return changes;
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

    private static List<String> keysOf(Design design) {
        return design.axes().stream().map(Axis::key).toList();
    }
}
