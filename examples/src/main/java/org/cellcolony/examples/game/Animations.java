package org.cellcolony.examples.game;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cellcolony.event.Event;

/** What shows for a moment: marks on the field, and one message. They fade in real time, also during a pause. */
final class Animations {
    enum Kind {
        BLOW,
        SPLIT,
        DEATH,
        ORDER
    }

    record Mark(Kind kind, Point2D point, double shownAt) {}

    private static final double MARK_SECONDS = 0.6;
    private static final double MESSAGE_SECONDS = 3;

    private final List<Mark> marks = new ArrayList<>();
    private double clock;
    private String message = "";
    private double messageEnd;

    void age(double seconds) {
        clock += seconds;
        marks.removeIf(mark -> progress(mark) >= 1);
    }

    void show(Event event) {
        Point2D subject = new Point2D.Double(event.x(), event.y());
        switch (event.kind()) {
            case STRUCK -> mark(Kind.BLOW, new Point2D.Double(event.otherX(), event.otherY()));
            case SPLIT -> mark(Kind.SPLIT, subject);
            case DIED -> mark(Kind.DEATH, subject);
            case ORDER_REFUSED -> say("Order refused: " + event.reason().orElseThrow());
            default -> {}
        }
    }

    void showOrder(Point2D goal) {
        mark(Kind.ORDER, goal);
    }

    private void mark(Kind kind, Point2D point) {
        marks.add(new Mark(kind, point, clock));
    }

    void say(String text) {
        message = text;
        messageEnd = clock + MESSAGE_SECONDS;
    }

    void clear() {
        marks.clear();
    }

    List<Mark> marks() {
        return List.copyOf(marks);
    }

    /** From 0 when a mark appears to 1 when it is gone. */
    double progress(Mark mark) {
        return (clock - mark.shownAt()) / MARK_SECONDS;
    }

    Optional<String> message() {
        return clock < messageEnd ? Optional.of(message) : Optional.empty();
    }
}
