package org.cellcolony.sweep.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cellcolony.internal.document.Node;
import org.cellcolony.sweep.internal.plan.Axis;
import org.cellcolony.sweep.internal.plan.Design;
import org.cellcolony.sweep.internal.plan.Plan;

/** Makes a range with no step give whole numbers if its key takes no others, since most of its values would be invalid. */
public final class WholeKeys {
    private WholeKeys() {}

    public static Plan stepped(Job job) {
        Design design = job.plan().design();
        List<Axis> axes = design.axes().stream()
                .map(axis -> axis instanceof Axis.Spread range && takesOnlyWhole(job, range) ? range.whole() : axis)
                .toList();
        return job.plan().with(design.with(axes));
    }

    private static boolean takesOnlyWhole(Job job, Axis.Spread range) {
        double min = range.min().doubleValue();
        double max = range.max().doubleValue();
        // Only a step can stop short of max.
        if (min != Math.rint(min) || (max != Math.rint(max) && !(range.whole() instanceof Axis.Stepped))) {
            return false;
        }
        List<String> atMin = problemsWith(job, range, min);
        return problemsWith(job, range, min + 0.5).stream()
                .anyMatch(problem -> problem.contains("whole number") && !atMin.contains(problem));
    }

    /** The problems of the plan's first point, with another value on one axis. */
    private static List<String> problemsWith(Job job, Axis changed, double value) {
        Design design = job.plan().design();
        List<Node> first = design.valuesAt(0);
        List<Axis> axes = IntStream.range(0, first.size())
                .<Axis>mapToObj(index -> {
                    Axis axis = design.axes().get(index);
                    return new Axis.Listed(
                            axis.key(), List.of(axis.equals(changed) ? Node.of(value) : first.get(index)));
                })
                .toList();
        Plan trial = job.plan().with(design.with(axes));
        return PointCheck.problemsAt(new Job(trial, job.scenario(), job.files(), Optional.empty()), 0);
    }
}
