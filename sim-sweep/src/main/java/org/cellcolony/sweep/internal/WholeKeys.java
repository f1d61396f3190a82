package org.cellcolony.sweep.internal;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Plan;

/** Gives a sampled range a step of 1 if its key takes only whole numbers, since any other draw would be invalid. */
public final class WholeKeys {
    private WholeKeys() {}

    public static Plan stepped(Job job) {
        Design design = job.plan().design();
        List<Axis> axes = design.axes().stream()
                .map(axis -> axis instanceof Axis.Continuous range && isWhole(job, range)
                        ? new Axis.Stepped(range.key(), range.min(), range.max(), BigDecimal.ONE)
                        : axis)
                .toList();
        return job.plan().with(new Design(design.seed(), design.replicates(), axes, design.sample()));
    }

    private static boolean isWhole(Job job, Axis.Continuous range) {
        double min = range.min().doubleValue();
        if (min != Math.rint(min)) {
            return false;
        }
        List<String> atMin = problemsWith(job, range, min);
        return problemsWith(job, range, min + 0.5).stream()
                .anyMatch(problem -> problem.contains("whole number") && !atMin.contains(problem));
    }

    /** The problems of the plan's first point, with another value on one axis. */
    private static List<String> problemsWith(Job job, Axis changed, double value) {
        Design design = job.plan().design();
        List<Axis> axes = design.axes().stream()
                .map(axis -> axis.equals(changed) ? new Axis.Listed(axis.key(), List.of(Node.of(value))) : axis)
                .toList();
        Plan trial = job.plan().with(new Design(design.seed(), 1, axes, design.sample()));
        return PointCheck.problemsAt(new Job(trial, job.scenario(), job.files(), Optional.empty()), 0);
    }
}
