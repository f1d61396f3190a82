package org.cellcolony.internal.order;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.Node;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;

/** Writes an order log as JSON, with one order or edit on each line. */
public final class ScriptWriter {
    private ScriptWriter() {}

    public static String toJson(Script script) {
        StringWriter text = new StringWriter();
        try {
            write(script, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** Writes UTF-8 as it goes, so that a long log is never in memory as text. The stream is left open. */
    public static void write(Script script, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        write(script, text);
        text.flush();
    }

    private static void write(Script script, Writer out) throws IOException {
        // A message between players and the part of a snapshot need nothing of format 2, so older releases read them.
        boolean fitsFormat1 = script.rules().isEmpty() && script.handedIn().isEmpty();
        List<String> parts = new ArrayList<>(List.of("\"format\": " + (fitsFormat1 ? 1 : ScriptReader.FORMAT)));
        script.rules().ifPresent(rules -> parts.add("\"rules\": " + rules));
        script.seed().ifPresent(seed -> parts.add("\"seed\": " + seed));
        script.ticks().ifPresent(ticks -> parts.add("\"ticks\": " + ticks));
        script.hash().ifPresent(hash -> parts.add("\"hash\": " + DocumentWriter.toCompactJson(Node.of(hash))));
        out.write("{\n  " + String.join(",\n  ", parts));
        if (!script.handedIn().isEmpty()) {
            writeList("handedIn", script.handedIn(), ScriptWriter::draft, out);
        }
        writeList("orders", script.orders(), ScriptWriter::draft, out);
        writeList("edits", script.edits(), ScriptWriter::draft, out);
        out.write("\n}\n");
    }

    private static <T> void writeList(String key, List<T> entries, Function<T, Draft> drafter, Writer out)
            throws IOException {
        out.write(",\n  \"" + key + "\": [");
        String separator = "\n    ";
        for (T entry : entries) {
            out.write(separator);
            out.write(DocumentWriter.toCompactJson(drafter.apply(entry).toNode()));
            separator = ",\n    ";
        }
        out.write(entries.isEmpty() ? "]" : "\n  ]");
    }

    private static Draft draft(Script.HandedIn policy) {
        Draft entry = new Draft();
        entry.set("colony", policy.colony());
        entry.set("insteadOf", policy.insteadOf());
        return entry;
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
