package org.cellcolony.internal.edit;

import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.FieldArea;
import org.cellcolony.internal.scenario.FieldPlan;
import org.cellcolony.internal.state.FieldAmounts;
import org.cellcolony.internal.state.Fixed;
import org.cellcolony.internal.state.SquareRuns;
import org.cellcolony.internal.state.WorldState;
import org.cellcolony.order.Selection;

/** The edits of fields, and what a new world's fields start with. */
final class FieldEdits {
    private FieldEdits() {}

    static void fill(WorldState state) {
        for (FieldAmounts field : state.fields) {
            if (field.plan.concentration() > 0) {
                set(
                        field,
                        SquareRuns.open(field, FieldArea.in(Selection.all()), state.arena),
                        field.plan.concentration());
            }
            for (int index = 0; index < field.plan.sources().size(); index++) {
                FieldPlan.Source source = field.plan.sources().get(index);
                try {
                    add(field, SquareRuns.open(field, source.area(), state.arena), source.amount());
                } catch (InvalidInputException e) {
                    throw new InvalidInputException(
                            "fields." + field.plan.name() + ".sources." + index + ": " + e.getMessage(), e);
                }
            }
        }
    }

    /** Returns how many squares it was for. */
    static int change(WorldState state, EditPlan.OfField edit) {
        FieldAmounts field = state.field(edit.field());
        SquareRuns squares = SquareRuns.open(field, edit.area(), state.arena);
        if (edit instanceof EditPlan.AddToField add) {
            add(field, squares, add.amount());
        } else {
            set(field, squares, ((EditPlan.SetField) edit).concentration());
        }
        return squares.count();
    }

    private static void add(FieldAmounts field, SquareRuns squares, double amount) {
        if (squares.count() == 0 && amount >= 0) {
            throw new InvalidInputException(
                    "no square of the field " + Words.quote(field.plan.name())
                            + " is there: the place is in a wall, outside the world, or in a gap that is narrower than the mesh");
        }
        squares.checkRoomFor(Fixed.of(amount));
        squares.spread(Fixed.of(amount));
    }

    private static void set(FieldAmounts field, SquareRuns squares, double concentration) {
        long amount = field.checked(Fixed.of(concentration * field.plan.mesh() * field.plan.mesh()));
        squares.stream().forEach(square -> field.set(square, amount));
    }
}
