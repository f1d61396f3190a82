package org.cellcolony.ai.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.zip.CRC32;

/** A JSON object whose last key holds the CRC-32 of all the text before that key. */
final class ChecksummedJson {
    private static final String KEY = ",\n  \"crc32\" : ";

    private ChecksummedJson() {}

    /** Takes an object from {@link TrainingJson#write}. */
    static String addChecksum(String json) {
        return finish(json.substring(0, json.lastIndexOf("\n}")));
    }

    static boolean hasChecksum(String json) {
        return json.contains(KEY);
    }

    /** For text that {@linkplain #hasChecksum has a checksum}. */
    static boolean isIntact(String json) {
        return json.equals(finish(json.substring(0, json.lastIndexOf(KEY))));
    }

    private static String finish(String start) {
        CRC32 checksum = new CRC32();
        checksum.update(start.getBytes(UTF_8));
        return start + KEY + '"' + HexFormat.of().toHexDigits((int) checksum.getValue()) + "\"\n}\n";
    }
}
