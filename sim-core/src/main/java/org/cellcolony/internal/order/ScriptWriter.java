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
import org.cellcolony.internal.scenario.EditPlan;
import org.cellcolony.internal.scenario.SelectionFormat;
import org.cellcolony.order.Order;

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
        // A message between players often needs nothing of format 2, so older releases read it.
        boolean fitsFormat1 = script.rules().isEmpty()
                && script.since() == 0
                && script.handedIn().isEmpty()
                && script.orders().stream().map(Order::selection).allMatch(SelectionFormat::fitsFormat1)
                && script.edits().stream().map(LoggedEdit::edit).allMatch(EditPlan::fitsFormat1);
        List<String> parts = new ArrayList<>(List.of("\"format\": " + (fitsFormat1 ? 1 : ScriptReader.FORMAT)));
        script.rules().ifPresent(rules -> parts.add("\"rules\": " + rules));
        script.seed().ifPresent(seed -> parts.add("\"seed\": " + seed));
        script.ticks().ifPresent(ticks -> parts.add("\"ticks\": " + ticks));
        if (script.since() > 0) {
            parts.add("\"since\": " + script.since());
        }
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
        SelectionFormat.write(order.selection(), entry);
        entry.set("do", order.kind());
        if (order.kind() == Order.Kind.MOVE) {
            entry.set("x", order.x());
            entry.set("y", order.y());
        } else if (order.kind() == Order.Kind.ATTACK || order.kind() == Order.Kind.FEED) {
            entry.set("target", order.targetId());
        }
        return entry;
    }

    private static Draft draft(LoggedEdit logged) {
        Draft entry = new Draft();
        entry.set("tick", logged.tick());
        logged.edit().write(entry);
        return entry;
    }
}
