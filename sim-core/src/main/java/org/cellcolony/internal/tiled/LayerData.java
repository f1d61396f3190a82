package org.cellcolony.internal.tiled;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Section;
import org.cellcolony.internal.document.Value;
import org.cellcolony.internal.document.Words;

/** Decodes the data of one tile layer, or of its chunks, into Tiled's global tile ids with their flags. */
final class LayerData {
    private static final String OTHER_FORMAT =
            "; in Tiled, set Map > Map Properties > Tile Layer Format to CSV or to Base64 with zlib, and save again";

    private final String name;
    private final String encoding;
    private final String compression;

    LayerData(Section layer, String name) {
        this.name = name;
        encoding = TiledFile.text(layer, "encoding");
        compression = TiledFile.text(layer, "compression");
    }

    int[] decode(Value data, int tiles) {
        if (data.node() instanceof Node.Sequence) {
            return parseNumbers(data, String.join(",", data.list(item -> item.text(""))), tiles);
        }
        return switch (encoding) {
            case "", "csv" -> parseNumbers(data, data.text(""), tiles);
            case "base64" -> unpack(data, tiles);
            default -> throw problem(data, "the encoding " + Words.quote(encoding) + " is not read" + OTHER_FORMAT);
        };
    }

    private int[] parseNumbers(Value data, String numbers, int tiles) {
        String text = numbers.strip();
        int[] ids = new int[tiles];
        int count = 0;
        for (int start = 0, end; start < text.length(); start = end + 1, count++) {
            end = text.indexOf(',', start);
            end = end < 0 ? text.length() : end;
            if (count < tiles) {
                ids[count] = parseNumber(data, text.substring(start, end).strip(), count);
            }
        }
        if (count != tiles) {
            throw wrongSize(data, Words.grouped(count), tiles);
        }
        return ids;
    }

    private int parseNumber(Value data, String number, int index) {
        long id = WholeNumbers.parse(number).orElse(-1);
        if (id >>> Integer.SIZE != 0) {
            throw problem(
                    data,
                    "its entry " + Words.grouped(index + 1) + ", " + Words.quote(number)
                            + ", is not a tile id, which is a whole number from 0");
        }
        return (int) id;
    }

    private int[] unpack(Value data, int tiles) {
        byte[] bytes;
        try (InputStream in = open(data)) {
            // No more than the layer can hold, however far the data would inflate.
            bytes = in.readNBytes(Integer.BYTES * tiles + 1);
        } catch (IOException e) {
            throw problem(data, "its data is damaged (" + e.getMessage() + "); save the map again from Tiled");
        }
        if (bytes.length != Integer.BYTES * tiles) {
            throw wrongSize(
                    data,
                    bytes.length > Integer.BYTES * tiles ? "more" : Words.grouped(bytes.length / Integer.BYTES),
                    tiles);
        }
        int[] ids = new int[tiles];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ids);
        return ids;
    }

    private InputStream open(Value data) throws IOException {
        byte[] letters = data.text("").replaceAll("\\s+", "").getBytes(US_ASCII);
        InputStream packed = Base64.getDecoder().wrap(new ByteArrayInputStream(letters));
        return switch (compression) {
            case "" -> packed;
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            default ->
                throw problem(data, "the compression " + Words.quote(compression) + " is not read" + OTHER_FORMAT);
        };
    }

    private InvalidInputException wrongSize(Value data, String found, int tiles) {
        return problem(
                data,
                "its width and height make " + Words.count(tiles, "tile", "tiles") + ", but its data has " + found);
    }

    private InvalidInputException problem(Value data, String message) {
        return Problems.fatal(data.node().origin(), "layer " + Words.quote(name), message);
    }
}
