package org.cellcolony.internal.order;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;

/** Writes an order log as JSON, with one order or edit on each line. */
public final class ScriptWriter {
    private ScriptWriter() {}

    public static String toJson(Script script) {
        List<String> parts = new ArrayList<>(List.of("\"format\": " + ScriptReader.FORMAT));
        script.seed().ifPresent(seed -> parts.add("\"seed\": " + seed));
        script.ticks().ifPresent(ticks -> parts.add("\"ticks\": " + ticks));
        script.hash().ifPresent(hash -> parts.add("\"hash\": " + DocumentWriter.toCompactJson(Node.of(hash))));
        parts.add("\"orders\": " + lines(script.orders().stream().map(ScriptWriter::draft)));
        parts.add("\"edits\": " + lines(script.edits().stream().map(ScriptWriter::draft)));
        return "{\n  " + String.join(",\n  ", parts) + "\n}\n";
    }

    private static String lines(Stream<Draft> entries) {
        StringJoiner list = new StringJoiner(",\n    ", "[\n    ", "\n  ]").setEmptyValue("[]");
        entries.forEach(entry -> list.add(DocumentWriter.toCompactJson(entry.toNode())));
        return list.toString();
    }

    private static Draft draft(Order order) {
        Draft entry = new Draft();
        order.tick().ifPresent(tick -> entry.set("tick", tick));
        entry.set("issuer", order.issuer());
        order.sequence().ifPresent(sequence -> entry.set("sequence", sequence));
        Selection selection = order.selection();
        if (selection.corners().isEmpty()) {
            entry.set("cells", selection.cellIds());
        } else {
            entry.set("rectangle", selection.corners());
        }
        selection.colony().ifPresent(colony -> entry.set("colony", colony));
        entry.set("do", order.kind());
        if (order.kind() == Order.Kind.MOVE) {
            setPoint(entry, order.x(), order.y());
        } else if (order.kind() == Order.Kind.ATTACK || order.kind() == Order.Kind.FEED) {
            entry.set("target", order.targetId());
        }
        return entry;
    }

    private static Draft draft(Edit edit) {
        Draft entry = new Draft();
        entry.set("tick", edit.tick());
        if (edit instanceof Edit.AddCell cell) {
            entry.set("do", ScriptReader.EditKind.ADD_CELL);
            entry.set("colony", cell.colony());
            cell.species().ifPresent(species -> entry.set("species", species));
            setPoint(entry, cell.x(), cell.y());
        } else if (edit instanceof Edit.AddFood food) {
            entry.set("do", ScriptReader.EditKind.ADD_FOOD);
            setPoint(entry, food.plan().placement().x(), food.plan().placement().y());
            entry.set("amount", food.plan().amount());
            entry.set("radius", food.plan().radius());
            entry.set("seats", food.plan().seats());
            entry.set("regrowth", food.plan().regrowth());
        } else {
            entry.set("do", ScriptReader.EditKind.REMOVE);
            entry.set("target", ((Edit.Remove) edit).id());
        }
        return entry;
    }

    private static void setPoint(Draft entry, double x, double y) {
        entry.set("x", x);
        entry.set("y", y);
    }
}
