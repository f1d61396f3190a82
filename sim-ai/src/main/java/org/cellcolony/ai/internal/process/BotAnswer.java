package org.cellcolony.ai.internal.process;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Intention;
import tools.jackson.databind.JsonNode;

/** What a bot answered to one {@link TickMessage}. docs/processes.md lists its keys. */
final class BotAnswer {
    private static final List<String> ACTIONS = List.of("idle", "eat", "walkTo", "attack", "patrol");
    private static final List<String> KEYS = List.of(
            "id", "do", "x", "y", "base", "arrival", "target", "remember", "post", "show", "secrete", "note", "lines");

    private final TickMessage message;
    private final Map<Long, BotJson> byCell = new HashMap<>();

    BotAnswer(byte[] line, TickMessage message) {
        this.message = message;
        BotJson answer = BotJson.parse(line, "its answer");
        answer.allowOnly(List.of("tick", "cells"));
        if (answer.whole("tick") != message.tick()) {
            throw answer.fault("it is for tick " + answer.whole("tick"));
        }
        for (JsonNode entry : answer.list("cells")) {
            long id = new BotJson(
                            answer.checked("cells", entry, entry.isObject(), "a list of objects"),
                            "an entry of 'cells'")
                    .whole("id");
            BotJson cell = new BotJson(entry, "its answer for cell " + id);
            cell.allowOnly(KEYS);
            if (!message.hasCell(id)) {
                throw cell.fault("that is not one of this tick's 'cells'");
            }
            if (byCell.put(id, cell) != null) {
                throw cell.fault("it comes twice");
            }
        }
    }

    void carryOut(long id, Intention next) {
        BotJson cell = byCell.get(id);
        if (cell == null) {
            return;
        }
        try {
            if (cell.has("do")) {
                intend(cell, next);
            }
            write(cell, next);
        } catch (IllegalArgumentException | IndexOutOfBoundsException refused) {
            throw cell.fault(String.valueOf(refused.getMessage()));
        }
    }

    private void intend(BotJson cell, Intention next) {
        String action = cell.text("do", cell.node().path("do"));
        double arrival = cell.has("arrival") ? cell.number("arrival") : 0;
        switch (action) {
            case "idle" -> next.idle();
            case "eat" -> next.eat();
            case "patrol" -> next.patrol();
            case "attack" -> next.attack(cell.whole("target"));
            case "walkTo" -> {
                if (cell.has("base")) {
                    next.walkTo(message.base(cell.whole("base")), arrival);
                } else {
                    next.walkTo(cell.number("x"), cell.number("y"), arrival);
                }
            }
            default -> throw cell.fault(Words.unknown("action", action, ACTIONS));
        }
    }

    private static void write(BotJson cell, Intention next) {
        cell.forEachNumber("remember", (index, value) -> next.remember(indexOf(index, cell), value.floatValue()));
        cell.forEachNumber("post", (index, value) -> next.post(indexOf(index, cell), value));
        cell.forEachNumber("secrete", next::secrete);
        if (cell.has("show")) {
            next.show(cell.number("show"));
        }
        if (cell.has("note")) {
            next.note(cell.text("note", cell.node().path("note")));
        }
        for (JsonNode end : cell.list("lines")) {
            cell.checked("lines", end, end.isArray() && end.size() == 2, "a list of [x, y]");
            next.lineTo(cell.number("lines", end.path(0)), cell.number("lines", end.path(1)));
        }
    }

    private static int indexOf(String key, BotJson cell) {
        if (!key.matches("[0-9]{1,9}")) {
            throw cell.fault(Words.quote(key) + " is no index");
        }
        return Integer.parseInt(key);
    }
}
