package org.cellcolony.examples.game;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.util.Optional;
import org.cellcolony.Colony;

/** Draws the text over the field, for one repaint: the score, the prices, the help, a message and the outcome. */
final class HudPainter {
    static final int BAR_HEIGHT = 30;

    private static final int GAP = 14;
    private static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    private static final Font BOLD = new Font(Font.SANS_SERIF, Font.BOLD, 15);
    private static final Font LARGE = new Font(Font.SANS_SERIF, Font.BOLD, 24);
    private static final String HELP = "Drag: select    Right-click: move, feed or attack    H: hold    Esc: release"
            + "    Wheel: zoom    Arrows: pan    R: rewind    Space: pause";
    private static final String PRICES = "U: armour, " + Shop.ARMOUR_PRICE + " a cell    W: wall, " + Shop.WALL_PRICE;

    private final Graphics2D screen;
    private final int width;
    private final int height;

    HudPainter(Graphics2D screen, int width, int height) {
        this.screen = screen;
        this.width = width;
        this.height = height;
    }

    void paint(Match match, Squad squad, Shop shop, Animations animations) {
        screen.setColor(Palette.OUTSIDE);
        screen.fillRect(0, 0, width, BAR_HEIGHT);
        screen.fillRect(0, height - BAR_HEIGHT, width, BAR_HEIGHT);
        paintScore(match, squad, shop);
        paintLabel(HELP, SMALL, Palette.INK, height - BAR_HEIGHT / 2);
        animations.message().ifPresent(text -> paintLabel(text, BOLD, Palette.ALERT, height - 2 * BAR_HEIGHT));
        outcome(match).ifPresent(text -> paintLabel(text, LARGE, Palette.INK, height / 2));
    }

    static Optional<String> outcome(Match match) {
        if (!match.isOver()) {
            return Optional.empty();
        }
        String verdict = match.now()
                .winner()
                .map(colony -> colony.name().equals(Match.PLAYER) ? "You win" : "You lose")
                .orElse("A draw");
        return Optional.of(verdict + ". Press R to rewind.");
    }

    private void paintScore(Match match, Squad squad, Shop shop) {
        screen.setFont(BOLD);
        int x = GAP;
        for (Colony colony : match.now().colonies()) {
            x += write(score(colony), Palette.of(colony), x, BAR_HEIGHT / 2) + 2 * GAP;
        }
        x += write(squad.cells().size() + " selected", Palette.INK, x, BAR_HEIGHT / 2) + 2 * GAP;
        x += write(shop.points() + " points", Palette.FOOD, x, BAR_HEIGHT / 2) + GAP;
        String time = (match.isPaused() ? "Paused at " : "") + (int) match.now().seconds() + " of "
                + (int) match.timeLimit() + " s";
        write(time, Palette.INK, width - GAP - screen.getFontMetrics().stringWidth(time), BAR_HEIGHT / 2);
        screen.setFont(SMALL);
        write(PRICES, Palette.INK, x, BAR_HEIGHT / 2);
    }

    static String score(Colony colony) {
        return colony.name().equals(Match.PLAYER)
                ? colony.name() + " (you) " + colony.population()
                : colony.name() + " " + colony.population() + " in sight";
    }

    /** Centred text on a dark plate. */
    private void paintLabel(String text, Font font, Color colour, int middleY) {
        screen.setFont(font);
        int textWidth = screen.getFontMetrics().stringWidth(text);
        int x = (width - textWidth) / 2;
        screen.setColor(Palette.faded(Palette.OUTSIDE, 0.85));
        screen.fillRoundRect(x - GAP, middleY - font.getSize(), textWidth + 2 * GAP, 2 * font.getSize(), GAP, GAP);
        write(text, colour, x, middleY);
    }

    /** Returns the text's width. */
    private int write(String text, Color colour, int x, int middleY) {
        FontMetrics metrics = screen.getFontMetrics();
        screen.setColor(colour);
        screen.drawString(text, x, middleY + (metrics.getAscent() - metrics.getDescent()) / 2);
        return metrics.stringWidth(text);
    }
}
