package org.cellcolony.internal.order;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Range;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.scenario.EditReader;
import org.cellcolony.internal.scenario.SelectionFormat;
import org.cellcolony.order.Order;
import org.cellcolony.order.Selection;

/** Reads an order log. Whether it fits a world is checked when the two meet. */
public final class ScriptReader {
    /** Format 2 adds {@code rules}, {@code handedIn}, {@code since}, and all but the simplest edits and selections. */
    public static final int FORMAT = 2;

    private static final Range TICK = Range.whole(1, 1e15);
    private static final Range WHOLE = Range.whole(0, 1e15);
    private static final Range RULES = Range.whole(1, Integer.MAX_VALUE);

    /** In these, {@code [0,0, 400,400]} is four numbers, and has no decimal comma. */
    private static final Set<String> GROUPED_LISTS = Set.of("rectangle", "cells", "bases");

    private ScriptReader() {}

    public static Script load(Path file) {
        HeapLimit.checkSize(file);
        return read(parseWithinLimit(InputFiles.readLongText(file), file.toString()));
    }

    public static Script parse(String text) {
        return read(parseWithinLimit(text, "orders"));
    }

    private static Node parseWithinLimit(String text, String source) {
        Node document = DocumentParser.parse(text, source, GROUPED_LISTS);
        HeapLimit.checkEntries(document);
        return document;
    }

    public static Script read(Node document) {
        return Problems.readOrThrow(document, "", ScriptReader::readScript);
    }

    private static Script readScript(Section root) {
        root.checkFormat(FORMAT);
        root.ignoreKeys(key -> key.startsWith("x-"));
        OptionalLong seed = root.get("seed")
                .map(value -> OptionalLong.of(value.exactLong(0)))
                .orElse(OptionalLong.empty());
        OptionalLong ticks =
                root.has("ticks") ? OptionalLong.of((long) root.number("ticks", WHOLE, 0)) : OptionalLong.empty();
        Optional<String> hash = root.get("hash").map(value -> value.text(""));
        OptionalInt rules =
                root.has("rules") ? OptionalInt.of((int) root.number("rules", RULES, 1)) : OptionalInt.empty();
        List<Script.HandedIn> handedIn = root.sections(
                "handedIn", entry -> new Script.HandedIn(entry.requireText("colony"), entry.requireText("insteadOf")));
        if (!root.has("edits")) {
            root.require("orders");
        }
        List<Order> orders = root.sections("orders", ScriptReader::readOrder);
        List<LoggedEdit> edits = root.sections("edits", ScriptReader::readEdit).stream()
                .sorted(Comparator.comparingLong(LoggedEdit::tick))
                .toList();
        return new Script(seed, ticks, (long) root.number("since", WHOLE, 0), hash, rules, handedIn, orders, edits);
    }

    private static Order readOrder(Section entry) {
        Selection selection = SelectionFormat.readExplicit(entry);
        Order order = switch (entry.requireChoice("do", Order.Kind.HOLD)) {
            case MOVE ->
                selection.moveTo(
                        entry.requireNumber("x", Range.COORDINATE, 0), entry.requireNumber("y", Range.COORDINATE, 0));
            case ATTACK -> selection.attack(readId(entry));
            case FEED -> selection.feedAt(readId(entry));
            case HOLD -> selection.hold();
            case RELEASE -> selection.release();
        };
        order = order.issuedBy(entry.text("issuer", order.issuer()));
        order = entry.has("tick") ? order.atTick((long) entry.number("tick", TICK, 1)) : order;
        return entry.has("sequence") ? order.numbered((long) entry.number("sequence", WHOLE, 0)) : order;
    }

    private static LoggedEdit readEdit(Section entry) {
        long tick = (long) entry.requireNumber("tick", TICK, 1);
        return new LoggedEdit(tick, EditReader.read(entry, PolicyCatalog.EMPTY), entry.origin());
    }

    private static long readId(Section entry) {
        return entry.require("target").map(value -> value.exactLong(0)).orElse(0L);
    }
}
