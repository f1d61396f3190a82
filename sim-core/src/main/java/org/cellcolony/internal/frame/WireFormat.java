package org.cellcolony.internal.frame;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Words;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.internal.state.WorldState;
import org.jspecify.annotations.Nullable;

/** The bytes of a frame: a signature, the format, and a body in zlib, whose checksum shows up damage. */
public final class WireFormat {
    /** Format 2 adds the table of fields, and a last column to those of colonies and bases. */
    public static final int FORMAT = 2;

    private static final byte SIGNATURE = (byte) 0xCF;
    private static final int HEADER_BYTES = 2;

    private WireFormat() {}

    /** The change from an earlier frame, or with null the whole. */
    public static byte[] write(WireFrame frame, @Nullable WireFrame earlier) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(SIGNATURE);
        bytes.write(FORMAT);
        try (ValueWriter out = new ValueWriter(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            out.writeBoolean(earlier != null);
            if (earlier != null) {
                out.writeInt(earlier.fingerprint);
            }
            boolean hasSetting = earlier == null || !Arrays.equals(earlier.setting.bytes, frame.setting.bytes);
            out.writeBoolean(hasSetting);
            if (hasSetting) {
                out.writeBlock(frame.setting.bytes);
            }
            for (int table = 0; table < WireFrame.TABLES; table++) {
                frame.tables.get(table).write(baseOf(table, earlier), out);
            }
            out.writeVarying(frame.texts.size());
            for (String text : frame.texts) {
                out.writeText(text);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** Hands the frame and its state to a function, whose failures count as damage too. */
    public static <T> T read(byte[] bytes, @Nullable WireFrame earlier, BiFunction<WireFrame, WorldState, T> maker) {
        if (bytes.length < HEADER_BYTES || bytes[0] != SIGNATURE || bytes[1] == 0) {
            throw new InvalidInputException("these bytes are not a frame");
        }
        if (Byte.toUnsignedInt(bytes[1]) > FORMAT) {
            throw new InvalidInputException(
                    "the frame has " + Words.newerVersion("format", Byte.toUnsignedInt(bytes[1]), FORMAT));
        }
        ValueReader in = new ValueReader(new ByteArrayInputStream(inflate(bytes)));
        try {
            boolean isChange = in.readBoolean();
            if (!isChange || (earlier != null && in.readInt() == earlier.fingerprint)) {
                WireFrame frame = readBody(in, isChange ? earlier : null, bytes[1]);
                return maker.apply(frame, frame.toState());
            }
        } catch (IOException | IllegalArgumentException | NoSuchElementException e) {
            throw corrupt(e);
        }
        throw new InvalidInputException(
                earlier == null
                        ? "these bytes are the change from an earlier frame; hand that in, or ask for a whole frame"
                        : "these bytes are the change from another frame than the one given; ask for a whole frame");
    }

    private static byte[] inflate(byte[] bytes) {
        int most = (int) Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / 32);
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes, HEADER_BYTES, bytes.length))) {
            byte[] body = in.readNBytes(most);
            ValueReader.check(in.read() < 0, "the frame is too large for Java's heap; give Java more with -Xmx");
            return body;
        } catch (IOException e) {
            throw corrupt(e);
        }
    }

    private static WireFrame readBody(ValueReader in, @Nullable WireFrame earlier, int format) throws IOException {
        boolean hasSetting = in.readBoolean();
        ValueReader.check(hasSetting || earlier != null, "it has no setting");
        WireSetting setting = hasSetting ? WireSetting.read(in.readBlock()) : requireNonNull(earlier).setting;
        List<WireTable> tables = new ArrayList<>();
        while (tables.size() < WireFrame.TABLES) {
            tables.add(
                    format == 1 && tables.size() == WireFrame.FIELDS
                            ? WireTable.EMPTY
                            : WireTable.read(baseOf(tables.size(), earlier), in));
        }
        List<String> texts = new ArrayList<>();
        for (long left = in.readVarying(); left > 0; left--) {
            texts.add(in.readText());
        }
        return new WireFrame(setting, tables, texts);
    }

    /** One tick's events are no guide to the next one's. */
    private static WireTable baseOf(int table, @Nullable WireFrame earlier) {
        return earlier == null || table == WireFrame.EVENTS ? WireTable.EMPTY : earlier.tables.get(table);
    }

    private static InvalidInputException corrupt(Exception cause) {
        return new InvalidInputException(
                "the frame is cut off or corrupt: "
                        + Objects.requireNonNullElse(cause.getMessage(), "it ends too early"),
                cause);
    }
}
