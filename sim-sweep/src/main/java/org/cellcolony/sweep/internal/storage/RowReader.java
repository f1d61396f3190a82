package org.cellcolony.sweep.internal.storage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.cellcolony.Scenario;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.sweep.internal.Job;
import org.cellcolony.sweep.internal.Row;

/** Reads a journal's rows. Those of release 0.1.0 do not say which colonies were neutral, so it asks their scenario. */
final class RowReader implements Function<byte[], Row> {
    private final Job job;
    private final Map<Long, List<String>> neutralsByPoint = new ConcurrentHashMap<>();

    RowReader(Job job) {
        this.job = job;
    }

    @Override
    public Row apply(byte[] json) {
        Row row = Row.fromBytes(json);
        Row.End end = row.end();
        if (end == null || end.neutrals() != null) {
            return row;
        }
        long point = job.plan().design().pointOf(row.run());
        return row.with(end.withNeutrals(neutralsByPoint.computeIfAbsent(point, this::neutralsAt)));
    }

    private List<String> neutralsAt(long point) {
        Scenario scenario;
        try {
            scenario = job.scenarioOf(point);
        } catch (InvalidInputException refusedSinceThen) {
            scenario = job.scenario();
        }
        List<String> neutrals = new ArrayList<>(scenario.policies().keySet());
        neutrals.removeAll(scenario.contenders());
        return List.copyOf(neutrals);
    }
}
