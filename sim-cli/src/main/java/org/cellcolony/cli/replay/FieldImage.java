package org.cellcolony.cli.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cellcolony.Field;
import org.cellcolony.Terrain;

/**
 * A field at one tick, coarse enough for a replay: a level for each patch of squares. A level is the square root of the
 * patch's share of the peak, which keeps faint parts apart.
 */
final class FieldImage {
    /** The level of the peak, as in {@code layer-fields.js}. */
    private static final int TOP_LEVEL = 63;

    private static final int MOST_PATCHES = 128 * 128;

    /** For a field that is long and narrow. No canvas may be wider. */
    private static final int MOST_PATCHES_ALONG_A_SIDE = 4096;

    private FieldImage() {}

    /** The squares along each side of a patch. */
    static int strideOf(Field field) {
        int stride = (int) Math.ceil((double) Math.max(field.columns(), field.rows()) / MOST_PATCHES_ALONG_A_SIDE);
        while (patchesAlong(field.columns(), stride) * patchesAlong(field.rows(), stride) > MOST_PATCHES) {
            stride++;
        }
        return stride;
    }

    static int patchesAlong(int squares, int stride) {
        return (squares + stride - 1) / stride;
    }

    /** Tables go by number, since a name need not be ASCII. */
    static void addAll(Block block, List<Field> fields, Terrain terrain) {
        List<Double> peaks = new ArrayList<>();
        for (Field field : fields) {
            double[] means = reachingIntoWalls(meanConcentrations(field), field, terrain);
            double peak = Arrays.stream(means).max().orElseThrow();
            block.table("field:" + peaks.size(), Arrays.stream(means).boxed().toList())
                    .deltas("level", 1, mean -> peak == 0 ? 0 : TOP_LEVEL * Math.sqrt(mean / peak));
            peaks.add(peak);
        }
        if (!fields.isEmpty()) {
            block.table("fields", peaks).exact("peak", Double::doubleValue);
            block.table("fields", fields).exact("total", Field::total);
        }
    }

    /** The page blends patches, so an empty one in a wall would darken the ground beside it, as if the wall absorbed. */
    private static double[] reachingIntoWalls(double[] means, Field field, Terrain terrain) {
        int stride = strideOf(field);
        int across = patchesAlong(field.columns(), stride);
        double[] drawn = means.clone();
        for (int patch = 0; patch < means.length; patch++) {
            int column = patch % across;
            double beside = Math.max(
                    Math.max(column > 0 ? means[patch - 1] : 0, column < across - 1 ? means[patch + 1] : 0),
                    Math.max(
                            patch >= across ? means[patch - across] : 0,
                            patch + across < means.length ? means[patch + across] : 0));
            if (means[patch] == 0
                    && beside > 0
                    && terrain.isWall(field.centreX(column * stride), field.centreY(patch / across * stride))) {
                drawn[patch] = beside;
            }
        }
        return drawn;
    }

    private static double[] meanConcentrations(Field field) {
        int stride = strideOf(field);
        int across = patchesAlong(field.columns(), stride);
        double[] means = new double[across * patchesAlong(field.rows(), stride)];
        for (int row = 0; row < field.rows(); row++) {
            int height = Math.min(stride, field.rows() - row / stride * stride);
            for (int column = 0; column < field.columns(); column++) {
                int width = Math.min(stride, field.columns() - column / stride * stride);
                means[row / stride * across + column / stride] +=
                        field.amount(column, row) / (width * field.mesh() * height * field.mesh());
            }
        }
        return means;
    }
}
