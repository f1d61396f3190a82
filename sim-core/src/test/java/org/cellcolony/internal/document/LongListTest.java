package org.cellcolony.internal.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A list that is long enough to be packed behaves as a short one does. */
class LongListTest {
    private static final int LENGTH = 3000;

    /** Has each kind of value, more distinct words than are shared, and some long texts and long inner lists. */
    private static String item(int index) {
        return "- {name: 赤%d, on: true, none: ~, note: '%s', at: [%s]}\n"
                .formatted(index, "n".repeat(index % 200), "1.5, ".repeat(index % 1000 == 7 ? 5000 : 2));
    }

    private static List<Node> itemsOf(Node list) {
        return ((Node.Sequence) list).items();
    }

    private static Node longList() {
        return DocumentParser.parse(
                IntStream.range(0, LENGTH).mapToObj(LongListTest::item).collect(Collectors.joining()), "a.yaml");
    }

    @Test
    void eachItemKeepsItsValuesAndItsLine() {
        List<Node> items = itemsOf(longList());
        assertThat(items).isInstanceOf(PackedNodes.class).hasSize(LENGTH);
        for (int index = 0; index < LENGTH; index++) {
            Node alone = DocumentParser.parse("\n".repeat(index) + item(index), "a.yaml");
            assertThat(items.get(index)).isEqualTo(itemsOf(alone).get(0));
        }
    }

    @Test
    void aChangeReachesOnlyItsItemAndOnlyTheCopy() {
        Node list = longList();
        List<Node> changed = itemsOf(KeyPath.set(list, "赤2500.name", Node.of("new")));

        assertThat(changed).isInstanceOf(PackedNodes.class);
        assertThat(KeyPath.nameOf(changed.get(2500))).isEqualTo("new");
        assertThat(IntStream.range(0, LENGTH)
                        .filter(index ->
                                !changed.get(index).equals(itemsOf(list).get(index))))
                .containsExactly(2500);
    }
}
