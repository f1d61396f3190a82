package org.cellcolony.internal.document;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * The items of a long list, in about a tenth of the memory that their nodes take. Each {@link #get} makes the nodes of
 * one item anew. It is filled by one thread, and any may read it after that.
 */
final class PackedNodes extends AbstractList<Node> implements RandomAccess {
    // A node starts with its tag. That of a scalar is FIRST_SCALAR plus the place of its kind in KINDS.
    private static final int MAPPING = 0;
    private static final int LIST = 1;
    private static final int PACKED_LIST = 2;
    private static final int FIRST_SCALAR = 3;
    private static final List<Node.Kind> KINDS = List.of(Node.Kind.values());

    private static final int MOST_COMMON_WORDS = 1000;
    private static final int LONGEST_COPIED_TEXT = 100;

    /** Numbers go seven bits to a character, so that the JVM keeps this at a byte for each. */
    private final StringBuilder data = new StringBuilder();

    /** What the data refers to by number: common words, long texts, and the packed lists inside this one. */
    private final List<Object> shared = new ArrayList<>();

    private final Map<String, Integer> commonWords = new HashMap<>();
    private int[] starts = new int[16];
    private int size;

    PackedNodes(List<Node> items) {
        items.forEach(this::add);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Node get(int index) {
        return new Cursor(starts[Objects.checkIndex(index, size)]).readNode();
    }

    @Override
    public boolean add(Node item) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
        }
        starts[size++] = data.length();
        writeNode(item);
        return true;
    }

    private void writeNode(Node node) {
        writeWord(node.origin().source());
        writeNumber(node.origin().line());
        if (node instanceof Node.Scalar scalar) {
            writeNumber(FIRST_SCALAR + KINDS.indexOf(scalar.kind()));
            if (scalar.kind() == Node.Kind.TEXT) {
                writeWord(scalar.text());
            } else {
                writeText(scalar.text());
            }
        } else if (node instanceof Node.Mapping mapping) {
            writeNumber(MAPPING);
            writeNumber(mapping.entries().size());
            mapping.entries().forEach((key, value) -> {
                writeWord(key);
                writeNode(value);
            });
        } else {
            writeItems(((Node.Sequence) node).items());
        }
    }

    private void writeItems(List<Node> items) {
        if (items instanceof PackedNodes) {
            writeNumber(PACKED_LIST);
            writeNumber(share(items));
        } else {
            writeNumber(LIST);
            writeNumber(items.size());
            items.forEach(this::writeNode);
        }
    }

    /** For text that is likely to come again, such as a key or a name. */
    private void writeWord(String word) {
        Integer number = commonWords.size() < MOST_COMMON_WORDS
                ? commonWords.computeIfAbsent(word, this::share)
                : commonWords.get(word);
        if (number == null) {
            writeText(word);
        } else {
            writeNumber(2 * number + 1);
        }
    }

    /** An odd number refers to shared text. An even one is twice the length of the text that follows. */
    private void writeText(String text) {
        if (text.length() > LONGEST_COPIED_TEXT) {
            writeNumber(2 * share(text) + 1);
        } else {
            writeNumber(2 * text.length());
            data.append(text);
        }
    }

    private int share(Object value) {
        shared.add(value);
        return shared.size() - 1;
    }

    private void writeNumber(int number) {
        int rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            data.append((char) (0x80 | (rest & 0x7F)));
        }
        data.append((char) rest);
    }

    private final class Cursor {
        private int position;

        Cursor(int position) {
            this.position = position;
        }

        Node readNode() {
            Origin origin = new Origin(readText(), readNumber());
            int tag = readNumber();
            return switch (tag) {
                case MAPPING -> new Node.Mapping(origin, readEntries());
                case LIST -> new Node.Sequence(origin, readItems());
                case PACKED_LIST -> new Node.Sequence(origin, (PackedNodes) shared.get(readNumber()));
                default -> new Node.Scalar(origin, readText(), KINDS.get(tag - FIRST_SCALAR));
            };
        }

        private Map<String, Node> readEntries() {
            Map<String, Node> entries = new LinkedHashMap<>();
            for (int left = readNumber(); left > 0; left--) {
                entries.put(readText(), readNode());
            }
            return entries;
        }

        private List<Node> readItems() {
            List<Node> items = new ArrayList<>();
            for (int left = readNumber(); left > 0; left--) {
                items.add(readNode());
            }
            return items;
        }

        private String readText() {
            int number = readNumber();
            if (number % 2 == 1) {
                return (String) shared.get(number / 2);
            }
            position += number / 2;
            return data.substring(position - number / 2, position);
        }

        private int readNumber() {
            int number = 0;
            for (int shift = 0; ; shift += 7) {
                char part = data.charAt(position++);
                number |= (part & 0x7F) << shift;
                if (part < 0x80) {
                    return number;
                }
            }
        }
    }
}
