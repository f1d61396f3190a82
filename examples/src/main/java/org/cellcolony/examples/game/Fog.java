package org.cellcolony.examples.game;

import java.awt.image.BufferedImage;
import org.cellcolony.Frame;
import org.jspecify.annotations.Nullable;

/** A coarse picture of the ground: light where the player's cells see it, and dim elsewhere. */
final class Fog {
    /** In world units. Halving it asks the frame four times as many questions. */
    private static final double PIXEL_SIZE = 16;

    private final BufferedImage picture;
    private @Nullable Frame pictured;

    Fog(double worldWidth, double worldHeight) {
        picture = new BufferedImage(
                (int) Math.ceil(worldWidth / PIXEL_SIZE),
                (int) Math.ceil(worldHeight / PIXEL_SIZE),
                BufferedImage.TYPE_INT_RGB);
    }

    /** To be stretched over the whole world. A frame is painted several times, so its picture is kept. */
    BufferedImage groundOf(Frame frame) {
        if (!frame.equals(pictured)) {
            pictured = frame;
            for (int row = 0; row < picture.getHeight(); row++) {
                for (int column = 0; column < picture.getWidth(); column++) {
                    double x = (column + 0.5) * frame.width() / picture.getWidth();
                    double y = (row + 0.5) * frame.height() / picture.getHeight();
                    boolean isSeen = frame.isSeenBy(Match.PLAYER, x, y);
                    picture.setRGB(column, row, (isSeen ? Palette.FIELD : Palette.FOG).getRGB());
                }
            }
        }
        return picture;
    }
}
