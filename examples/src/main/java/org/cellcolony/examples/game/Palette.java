package org.cellcolony.examples.game;

import java.awt.Color;
import org.cellcolony.Colony;

/** The game's colours. The hues are Okabe and Ito's, which colour-blind players can tell apart. */
final class Palette {
    static final Color PLAYER = new Color(0xD55E00);
    static final Color ENEMY = new Color(0x56B4E9);
    static final Color FOOD = new Color(0x009E73);
    static final Color ALERT = new Color(0xF0E442);
    static final Color ARMOUR = new Color(0xFFD9A0);
    static final Color INK = new Color(0xF2F2F2);
    static final Color FIELD = new Color(0x2B323C);
    static final Color FOG = new Color(0x15181D);
    static final Color WALL = new Color(0x9AA3AE);
    static final Color OUTSIDE = new Color(0x0C0E11);

    private Palette() {}

    static Color of(Colony colony) {
        return colony.name().equals(Match.PLAYER) ? PLAYER : ENEMY;
    }

    static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(255 * opacity));
    }
}
