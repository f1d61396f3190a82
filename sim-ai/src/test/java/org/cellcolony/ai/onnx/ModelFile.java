package org.cellcolony.ai.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.cellcolony.ai.learn.Action;
import org.cellcolony.ai.learn.Observation;

/** Writes a one-layer ONNX model, whose fields a test can spoil. The numbers are those of onnx.proto. */
final class ModelFile {
    static final int FLOAT = 1;
    static final int DOUBLE = 11;
    static final long FREE = -1;

    enum Weights {
        INSIDE,
        OUTSIDE,
        OUTSIDE_IN_A_CONSTANT
    }

    final Map<String, String> metadata = new LinkedHashMap<>();
    long batch = FREE;
    int features = Observation.SIZE;
    int actions = Action.COUNT;
    int type = FLOAT;
    long seed = 1;
    boolean hasSecondOutput;
    Weights weights = Weights.INSIDE;

    /** A file in the tests' working directory; any bytes would do as weights. */
    String location = "pom.xml";

    String lastOperator = "Identity";

    ModelFile() {
        metadata.put(Contract.VERSION_KEY, Integer.toString(Observation.VERSION));
        metadata.put(Contract.INTERVAL_KEY, "5");
    }

    /** A row of weights for each feature. */
    double[] matrix() {
        return new Random(seed).doubles((long) features * actions, -1, 1).toArray();
    }

    byte[] bytes() {
        Message graph = new Message().text(2, "policy");
        if (weights == Weights.OUTSIDE_IN_A_CONSTANT) {
            Message value = new Message().text(1, "value").message(5, tensor()).number(20, 4);
            graph.message(
                    1, new Message().text(2, "weights").text(4, "Constant").message(5, value));
        } else {
            graph.message(5, tensor());
        }
        graph.message(
                        1,
                        new Message()
                                .text(1, "in")
                                .text(1, "weights")
                                .text(2, "sums")
                                .text(4, "MatMul"))
                .message(1, new Message().text(1, "sums").text(2, "out").text(4, lastOperator))
                .message(11, declare("in", features))
                .message(12, declare("out", actions));
        if (hasSecondOutput) {
            graph.message(12, declare("sums", actions));
        }
        Message model = new Message().number(1, 8).message(7, graph).message(8, new Message().number(2, 17));
        metadata.forEach(
                (key, value) -> model.message(14, new Message().text(1, key).text(2, value)));
        return model.out.toByteArray();
    }

    private Message tensor() {
        Message tensor = new Message()
                .number(1, features)
                .number(1, actions)
                .number(2, type)
                .text(8, "weights");
        if (weights != Weights.INSIDE) {
            return tensor.message(13, new Message().text(1, "location").text(2, location))
                    .message(13, new Message().text(1, "length").text(2, "" + rawWeights().length))
                    .number(14, 1);
        }
        return tensor.bytes(9, rawWeights());
    }

    byte[] rawWeights() {
        ByteBuffer data = ByteBuffer.allocate(features * actions * (type == FLOAT ? Float.BYTES : Double.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (double weight : matrix()) {
            if (type == FLOAT) {
                data.putFloat((float) weight);
            } else {
                data.putDouble(weight);
            }
        }
        return data.array();
    }

    private Message declare(String name, int width) {
        Message rows = batch == FREE ? new Message().text(2, "cells") : new Message().number(1, batch);
        Message shape = new Message().message(1, rows).message(1, new Message().number(1, width));
        return new Message()
                .text(1, name)
                .message(
                        2,
                        new Message().message(1, new Message().number(1, type).message(2, shape)));
    }

    private static final class Message {
        private final ByteArrayOutputStream out = new ByteArrayOutputStream();

        Message number(int field, long value) {
            varint(field * 8L);
            varint(value);
            return this;
        }

        Message bytes(int field, byte[] value) {
            varint(field * 8L + 2);
            varint(value.length);
            out.writeBytes(value);
            return this;
        }

        Message text(int field, String value) {
            return bytes(field, value.getBytes(UTF_8));
        }

        Message message(int field, Message value) {
            return bytes(field, value.out.toByteArray());
        }

        private void varint(long value) {
            long rest = value;
            for (; rest > 0x7f; rest >>= 7) {
                out.write((int) (rest & 0x7f) | 0x80);
            }
            out.write((int) rest);
        }
    }
}
