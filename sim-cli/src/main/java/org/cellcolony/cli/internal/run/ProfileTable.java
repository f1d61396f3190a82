package org.cellcolony.cli.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cellcolony.Profile;
import org.cellcolony.cli.internal.output.Phrases;

/** What {@code --profile} prints. */
final class ProfileTable {
    private ProfileTable() {}

    /** Takes a profile in nanoseconds. */
    static String of(Profile profile) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("phase", "ms", "ns per cell-step", "share")));
        profile.phases().forEach((name, nanos) -> rows.add(row(name, nanos, profile)));
        rows.add(row("all", profile.total(), profile));
        return "\n" + Phrases.table(rows);
    }

    private static List<String> row(String name, long nanos, Profile profile) {
        return List.of(
                name,
                String.format(Locale.ROOT, "%,.1f", (double) nanos / 1e6),
                quotient("%,.1f", (double) nanos, profile.cellSteps()),
                quotient("%.0f%%", 100 * (double) nanos, profile.total()));
    }

    private static String quotient(String format, double part, long whole) {
        return whole == 0 ? "-" : String.format(Locale.ROOT, format, part / (double) whole);
    }
}
