package org.cellcolony;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cellcolony.rules.Trait;

/** Compares a frame from the wire with the one that was sent. */
final class Frames {
    private Frames() {}

    static void assertDrawnAlike(Frame shown, Frame sent) {
        double slack = sent.cells().stream().mapToDouble(Cell::radius).min().orElse(5) / 100;
        assertThat(exact(shown)).isEqualTo(exact(sent));
        List<Double> places = places(shown);
        List<Double> truePlaces = places(sent);
        for (int index = 0; index < places.size(); index++) {
            assertThat(Math.abs(places.get(index) - truePlaces.get(index))).isLessThanOrEqualTo(slack);
        }
    }

    static List<Double> amountsOf(Field field) {
        return IntStream.range(0, field.rows() * field.columns())
                .mapToObj(square -> field.amount(square % field.columns(), square / field.columns()))
                .toList();
    }

    private static List<Double> places(Frame frame) {
        return Stream.concat(
                        frame.cells().stream()
                                .flatMap(cell -> Stream.of(cell.x(), cell.y(), cell.goalX(), cell.goalY())),
                        frame.events().stream()
                                .flatMap(event -> Stream.of(event.x(), event.y(), event.otherX(), event.otherY())))
                .toList();
    }

    private static List<Object> exact(Frame frame) {
        List<Object> values = new ArrayList<>(List.of(
                frame.tick(),
                frame.seconds(),
                frame.seed(),
                frame.width(),
                frame.height(),
                frame.cellSteps(),
                frame.foodLeft(),
                frame.terrain(),
                frame.stopReason(),
                frame.ending(),
                frame.winners().toString()));
        frame.worldVariables().forEach(name -> values.add(frame.variable(name)));
        frame.fields().forEach(field -> values.add(List.of(field.name(), field.mesh(), amountsOf(field))));
        frame.objectives()
                .forEach(place -> values.add(
                        List.of(place.x(), place.radius(), place.holder().toString())));
        frame.colonies()
                .forEach(colony -> values.add(List.of(
                        colony.name(),
                        colony.team(),
                        colony.isNeutral(),
                        colony.population(),
                        colony.births(),
                        colony.meals(),
                        colony.starved(),
                        colony.aged(),
                        colony.killed(),
                        colony.chanceDeaths(),
                        colony.impossibleIntentions(),
                        colony.board(0),
                        colony.board(1))));
        frame.food()
                .forEach(base -> values.add(List.of(
                        base.id(),
                        base.x(),
                        base.y(),
                        base.radius(),
                        base.amount(),
                        base.fullAmount(),
                        base.kind(),
                        base.seats(),
                        base.seatsTaken())));
        for (Cell cell : frame.cells()) {
            values.add(List.of(
                    cell.id(),
                    cell.colony().name(),
                    cell.species(),
                    cell.parentId(),
                    cell.health(),
                    cell.age(),
                    cell.secondsUnfed(),
                    cell.meals(),
                    cell.isHungry(),
                    cell.isResting(),
                    cell.isSlowed(),
                    cell.isTaunting(),
                    cell.activity(),
                    cell.targetId(),
                    cell.order(),
                    cell.seat().map(Food::id),
                    cell.signal(),
                    Stream.of(Trait.values()).map(cell::trait).toList(),
                    frame.cellVariables().stream().map(cell::variable).toList()));
        }
        frame.events()
                .forEach(event -> values.add(List.of(
                        event.kind(),
                        event.tick(),
                        event.id(),
                        event.otherId(),
                        event.colony(),
                        event.species(),
                        event.radius(),
                        event.amount(),
                        event.cause(),
                        event.order(),
                        event.reason())));
        return values;
    }
}
