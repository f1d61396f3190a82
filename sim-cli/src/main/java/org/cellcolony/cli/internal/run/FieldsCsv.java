package org.cellcolony.cli.internal.run;

import java.util.List;
import org.cellcolony.Field;
import org.cellcolony.World;
import org.cellcolony.internal.document.TextOutput;
import org.cellcolony.sweep.internal.output.Csv;
import org.cellcolony.sweep.internal.recording.Recorder;

/** The file of {@code --fields}: a row for each square of each field at the end, row by row. */
final class FieldsCsv implements Recorder {
    private final TextOutput output;
    private final World world;

    FieldsCsv(TextOutput output, World world) {
        this.output = output;
        this.world = world;
    }

    @Override
    public void finish() {
        Csv.writeRow(output, List.of("field", "x", "y", "amount"));
        for (Field field : world.fields()) {
            for (int row = 0; row < field.rows(); row++) {
                for (int column = 0; column < field.columns(); column++) {
                    Csv.writeRow(
                            output,
                            List.of(
                                    field.name(),
                                    field.centreX(column),
                                    field.centreY(row),
                                    field.amount(column, row)));
                }
            }
        }
        output.commit();
    }
}
