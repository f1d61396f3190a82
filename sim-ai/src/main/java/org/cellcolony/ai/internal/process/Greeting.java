package org.cellcolony.ai.internal.process;

import java.util.List;
import java.util.stream.Stream;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.internal.document.Words;
import org.cellcolony.policy.Perception;
import org.cellcolony.rules.Trait;
import tools.jackson.databind.node.ObjectNode;

/**
 * The first line in each direction, and what a bot asks for in its own.
 *
 * @param every the ticks from one message to the next
 */
record Greeting(long every, List<Trait> traits, List<String> variables) {
    static final int PROTOCOL = 1;
    static final Greeting DEFAULT = new Greeting(1, List.of(), List.of());

    static byte[] to(Perception cell) {
        ObjectNode line = BotJson.MAPPER
                .createObjectNode()
                .put("protocol", PROTOCOL)
                .put("colony", cell.colony())
                .put("width", cell.worldWidth())
                .put("height", cell.worldHeight());
        cell.fields().forEach(line.putArray("fields")::add);
        return BotJson.MAPPER.writeValueAsBytes(line);
    }

    static Greeting read(byte[] line) {
        BotJson json = BotJson.parse(line, "its greeting");
        if (json.whole("protocol") != PROTOCOL) {
            throw new PolicyFault(
                    "speaks protocol " + json.whole("protocol") + ", and this release speaks " + PROTOCOL);
        }
        json.allowOnly(List.of("protocol", "every", "traits", "variables"));
        long every = json.has("every") ? json.whole("every") : 1;
        if (every < 1) {
            throw json.fault("'every' must be 1 or more");
        }
        return new Greeting(
                every,
                json.list("traits").stream()
                        .map(key -> traitOf(json.text("traits", key), json))
                        .toList(),
                json.list("variables").stream()
                        .map(name -> json.text("variables", name))
                        .toList());
    }

    private static Trait traitOf(String key, BotJson json) {
        List<String> keys = Stream.of(Trait.values()).map(Trait::key).toList();
        return Stream.of(Trait.values())
                .filter(trait -> trait.key().equals(key))
                .findFirst()
                .orElseThrow(() -> json.fault(Words.unknown("trait", key, keys)));
    }
}
