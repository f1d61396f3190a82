package org.cellcolony.ai.onnx;

import java.nio.ByteBuffer;
import org.cellcolony.error.InvalidInputException;

/**
 * Refuses a model that keeps a tensor in another file. ONNX Runtime would read that file from the working directory,
 * and its Java API can neither forbid that nor list a model's tensors. So this walks the protocol buffer itself.
 */
final class ExternalData {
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
        EXTERNAL_DATA,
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
                case TENSOR -> number == 13 ? EXTERNAL_DATA : OTHER;
                case EXTERNAL_DATA, OTHER -> OTHER;
            };
        }
    }

    private static final int VARINT = 0;
    private static final int FIXED_64 = 1;
    private static final int SIZED = 2;
    private static final int FIXED_32 = 5;

    /** The limit of the protocol buffer library. */
    private static final int MOST_DEPTH = 100;

    private ExternalData() {}

    static void refuse(byte[] model) {
        walk(Message.MODEL, ByteBuffer.wrap(model), 0);
    }

    private static void walk(Message message, ByteBuffer bytes, int depth) {
        if (message == Message.EXTERNAL_DATA) {
            throw new InvalidInputException(
                    "it keeps weights in another file, which a policy may not read; export it without external data");
        }
        while (message != Message.OTHER && bytes.hasRemaining()) {
            long tag = varint(bytes);
            if (tag <= 0 || tag > Integer.MAX_VALUE || depth > MOST_DEPTH) {
                throw damaged();
            }
            switch ((int) (tag & 7)) {
                case VARINT -> varint(bytes);
                case FIXED_64 -> take(bytes, Long.BYTES);
                case FIXED_32 -> take(bytes, Integer.BYTES);
                case SIZED -> walk(message.field(tag >> 3), take(bytes, varint(bytes)), depth + 1);
                default -> throw damaged();
            }
        }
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
