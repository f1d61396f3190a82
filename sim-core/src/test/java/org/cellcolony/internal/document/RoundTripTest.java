package org.cellcolony.internal.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What is written, or packed, comes back the same. */
class RoundTripTest {
    private static final List<String> PIECES = Stream.concat(
                    Stream.of("~ null Null NULL true No off 0x1F 0o7 1e3 .inf .NaN 1,000 007 --- ... red é 赤 🦠"
                            .split(" ")),
                    "    \n\n\n\t\r-?:,[]{}#&*!|>'\"%@`\\=.05a\0\033\177\u0085\u00A0\u200B\u2028\uFEFF\uFFFE"
                            .chars()
                            .mapToObj(Character::toString))
            .toList();

    private static String text(SplittableRandom random) {
        return random.ints(random.nextInt(30) == 0 ? 150 : random.nextInt(5), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    private static Node mapping(SplittableRandom random, int depth) {
        Map<String, Node> entries = new LinkedHashMap<>();
        for (int left = random.nextInt(5); left > 0; left--) {
            entries.put(text(random), value(random, depth + 1));
        }
        return Node.of(entries);
    }

    private static Node value(SplittableRandom random, int depth) {
        return switch (random.nextInt(depth < 4 ? 10 : 7)) {
            case 0 -> new Node.Scalar(Origin.CODE, "", Node.Kind.NULL);
            case 1 -> Node.of(random.nextBoolean());
            case 2 -> Node.of(random.nextLong());
            case 3 -> Node.of(random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-30, 30)));
            case 4, 5, 6 -> Node.of(text(random));
            case 7 -> mapping(random, depth);
            default ->
                Node.of(Stream.generate(() -> value(random, depth + 1))
                        .limit(random.nextInt(4))
                        .toList());
        };
    }

    /** All but the origins. */
    private static Object contentOf(Node node) {
        if (node instanceof Node.Scalar scalar) {
            return scalar.at(Origin.CODE);
        }
        if (node instanceof Node.Sequence list) {
            return list.items().stream().map(RoundTripTest::contentOf).toList();
        }
        return Map.of(
                "entries",
                ((Node.Mapping) node)
                        .entries().entrySet().stream()
                                .map(entry -> Map.entry(entry.getKey(), contentOf(entry.getValue())))
                                .toList());
    }

    @Property(tries = 5000, seed = "21")
    void aDocumentReadsBackAsItWasWritten(@ForAll long seed) {
        Node document = mapping(new SplittableRandom(seed), 0);
        String yaml = DocumentWriter.toYaml(document);
        assertThat(contentOf(DocumentParser.parse(yaml, "a.yaml"))).as(yaml).isEqualTo(contentOf(document));
        assertThat(contentOf(DocumentParser.parse(DocumentWriter.toJson(document), "a.json")))
                .isEqualTo(contentOf(document));
    }
}
