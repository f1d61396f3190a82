package org.cellcolony.internal.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that stand for an {@code .onnx} file. PyTorch's exporter puts the weights of {@code m.onnx} into {@code m.onnx.data},
 * and they are moved back in, so that a snapshot is whole. No other file is ever read, whatever path a model names. ONNX Runtime
 * would follow such a path, and its Java API can neither forbid that nor list a model's tensors. So this walks the protocol
 * buffer itself.
 */
public final class OnnxFile {
    /** The messages of onnx.proto that can lead to a tensor. */
    private enum Message {
        MODEL,
        TRAINING,
        FUNCTION,
        GRAPH,
        NODE,
        ATTRIBUTE,
        SPARSE_TENSOR,
        TENSOR,
        OTHER;

        /** What the field with this number holds. */
        Message field(long number) {
            return switch (this) {
                case MODEL -> number == 7 ? GRAPH : number == 20 ? TRAINING : number == 25 ? FUNCTION : OTHER;
                case TRAINING -> number == 1 || number == 2 ? GRAPH : OTHER;
                case FUNCTION -> number == 7 ? NODE : number == 11 ? ATTRIBUTE : OTHER;
                case GRAPH -> number == 1 ? NODE : number == 5 ? TENSOR : number == 15 ? SPARSE_TENSOR : OTHER;
                case NODE -> number == 5 ? ATTRIBUTE : OTHER;
                case ATTRIBUTE ->
                    switch ((int) number) {
                        case 5, 10 -> TENSOR;
                        case 6, 11 -> GRAPH;
                        case 22, 23 -> SPARSE_TENSOR;
                        default -> OTHER;
                    };
                case SPARSE_TENSOR -> number == 1 || number == 2 ? TENSOR : OTHER;
                case TENSOR, OTHER -> OTHER;
            };
        }
    }

    private static final int VARINT = 0;
    private static final int FIXED_64 = 1;
    private static final int SIZED = 2;
    private static final int FIXED_32 = 5;

    /** The limit of the protocol buffer library. */
    private static final int MOST_DEPTH = 100;

    // The fields of a tensor.
    private static final int RAW_DATA = 9;
    private static final int EXTERNAL_DATA = 13;
    private static final int DATA_LOCATION = 14;

    private static final String WEIGHTS_ENDING = ".data";

    /** One field: all of its bytes, and its content if it is sized. */
    private record Entry(
            long number, ByteBuffer whole, @Nullable ByteBuffer content) {}

    private OnnxFile() {}

    static boolean isNamedBy(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".onnx");
    }

    /** A model that keeps no weights outside is left as it is. */
    public static byte[] read(Path file) {
        byte[] model = InputFiles.readNonEmpty(file);
        Path weights = file.resolveSibling(file.getFileName() + WEIGHTS_ENDING);
        if (!Files.exists(weights)) {
            return model;
        }
        try {
            List<Entry> outside = new ArrayList<>();
            walk(Message.MODEL, ByteBuffer.wrap(model), 0, entries -> {
                outside.addAll(entries);
                return new byte[0];
            });
            if (outside.isEmpty()) {
                return model;
            }
            ByteBuffer data = ByteBuffer.wrap(InputFiles.readBytes(weights));
            return walk(Message.MODEL, ByteBuffer.wrap(model), 0, entries -> slice(data, entries));
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage(), e);
        }
    }

    public static void refuseOutsideWeights(byte[] model) {
        walk(Message.MODEL, ByteBuffer.wrap(model), 0, entries -> {
            throw outsideWeights();
        });
    }

    private static InvalidInputException outsideWeights() {
        return new InvalidInputException(
                "it keeps weights in another file, and a policy reads none but NAME.onnx.data beside NAME.onnx; put them there, or export it without external data");
    }

    /** Returns the message with the weights that {@code fetch} finds for each tensor's entries of external data. */
    private static byte[] walk(Message message, ByteBuffer bytes, int depth, Function<List<Entry>, byte[]> fetch) {
        if (depth > MOST_DEPTH) {
            throw damaged();
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Entry> outside = new ArrayList<>();
        for (Entry entry : entriesOf(bytes)) {
            Message inner = message.field(entry.number());
            if (message == Message.TENSOR && entry.number() == EXTERNAL_DATA) {
                outside.add(entry);
            } else if (inner != Message.OTHER && entry.content() != null) {
                writeSized(entry.number(), walk(inner, entry.content(), depth + 1, fetch), out);
            } else if (message != Message.TENSOR || entry.number() != DATA_LOCATION) {
                out.writeBytes(toArray(entry.whole()));
            }
        }
        if (!outside.isEmpty()) {
            writeSized(RAW_DATA, fetch.apply(outside), out);
        }
        return out.toByteArray();
    }

    /** Each entry is a key and a value. */
    private static byte[] slice(ByteBuffer data, List<Entry> entries) {
        Map<String, String> values = new HashMap<>();
        for (Entry entry : entries) {
            List<Entry> pair = entry.content() == null ? List.of() : entriesOf(entry.content());
            if (pair.size() == 2) {
                values.put(text(pair.get(0)), text(pair.get(1)));
            }
        }
        if (!values.getOrDefault("location", "").endsWith(WEIGHTS_ENDING)) {
            throw outsideWeights();
        }
        try {
            int offset = Integer.parseInt(values.getOrDefault("offset", "0"));
            return toArray(data.slice(
                    offset,
                    Integer.parseInt(values.getOrDefault("length", Integer.toString(data.capacity() - offset)))));
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new InvalidInputException("its .data file is cut off, or is that of another model", e);
        }
    }

    private static List<Entry> entriesOf(ByteBuffer bytes) {
        List<Entry> entries = new ArrayList<>();
        while (bytes.hasRemaining()) {
            int start = bytes.position();
            long tag = varint(bytes);
            if (tag <= 0 || tag > Integer.MAX_VALUE) {
                throw damaged();
            }
            ByteBuffer content = null;
            switch ((int) (tag & 7)) {
                case VARINT -> varint(bytes);
                case FIXED_64 -> take(bytes, Long.BYTES);
                case FIXED_32 -> take(bytes, Integer.BYTES);
                case SIZED -> content = take(bytes, varint(bytes));
                default -> throw damaged();
            }
            entries.add(new Entry(tag >> 3, bytes.slice(start, bytes.position() - start), content));
        }
        return entries;
    }

    private static String text(Entry entry) {
        return entry.content() == null ? "" : new String(toArray(entry.content()), UTF_8);
    }

    private static byte[] toArray(ByteBuffer bytes) {
        byte[] array = new byte[bytes.capacity()];
        bytes.get(0, array);
        return array;
    }

    private static void writeSized(long number, byte[] content, ByteArrayOutputStream out) {
        writeVarint(number << 3 | SIZED, out);
        writeVarint(content.length, out);
        out.writeBytes(content);
    }

    private static void writeVarint(long value, ByteArrayOutputStream out) {
        long rest = value;
        for (; rest > 0x7f; rest >>= 7) {
            out.write((int) (rest & 0x7f) | 0x80);
        }
        out.write((int) rest);
    }

    private static ByteBuffer take(ByteBuffer bytes, long count) {
        if (count < 0 || count > bytes.remaining()) {
            throw damaged();
        }
        ByteBuffer part = bytes.slice(bytes.position(), (int) count);
        bytes.position(bytes.position() + (int) count);
        return part;
    }

    private static long varint(ByteBuffer bytes) {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE && bytes.hasRemaining(); shift += 7) {
            byte next = bytes.get();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw damaged();
    }

    private static InvalidInputException damaged() {
        return new InvalidInputException("it is not an ONNX model, or it is damaged");
    }
}
