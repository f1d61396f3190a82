package org.cellcolony.internal.document;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.cellcolony.error.InvalidInputException;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads the files that users give us, in UTF-8, or in the Unicode encoding that a byte-order mark names. */
public final class InputFiles {
    public static final int MAX_TEXT_BYTES = 64 << 20;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final char REPLACEMENT = '\uFFFD';

    private InputFiles() {}

    public static byte[] readBytes(Path file) {
        try (InputStream in = open(file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** As {@link #readBytes}, and refuses an empty file. */
    public static byte[] readNonEmpty(Path file) {
        byte[] bytes = readBytes(file);
        if (bytes.length == 0) {
            throw new InvalidInputException(file + ": it is empty");
        }
        return bytes;
    }

    /** The path that a user typed. */
    public static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(
                    text + ": this is not a valid path here; for accents, use a UTF-8 locale such as LC_ALL=C.UTF-8",
                    e);
        }
    }

    public static String readText(Path file) {
        return readText(file, MAX_TEXT_BYTES);
    }

    /** For the kinds of file that we write ourselves, which may be as large as Java's strings. */
    public static String readLongText(Path file) {
        return readText(file, 2000 << 20);
    }

    private static String readText(Path file, int maxBytes) {
        // Reading, rather than asking for the size, also bounds a pipe.
        try (InputStream in = open(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new InvalidInputException(file + ": the file is over the limit of " + (maxBytes >> 20) + " MB");
            }
            return decode(bytes, file.toString());
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Every file of a user's is opened here, which {@linkplain FileUses keeps a command's outputs off it}. */
    public static InputStream open(Path file) throws IOException {
        FileUses.noteRead(file);
        if (Files.isDirectory(file)) {
            throw new InvalidInputException(file + ": this is a folder, not a file");
        }
        return Files.newInputStream(file);
    }

    public static InvalidInputException unreadable(Path file, IOException cause) {
        return new InvalidInputException(file + ": cannot be read: " + reason(cause), cause);
    }

    /** Why a file operation failed, in words. The JDK's own message is often just the path. */
    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return reason == null ? cause.toString() : reason;
    }

    /** The text, with no byte-order mark and with every line ended by a line feed. */
    public static String decode(byte[] bytes, String source) {
        YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes));
        StringWriter text = new StringWriter();
        try {
            reader.transferTo(text);
        } catch (IOException malformed) {
            throw notText(bytes, reader.getEncoding(), source);
        }
        if (text.getBuffer().indexOf("\0") >= 0) {
            throw notText(bytes, reader.getEncoding(), source);
        }
        return normalize(text.toString());
    }

    /** Reads the bytes once more, with a mark in place of each bad one, to name the line of the first. */
    private static InvalidInputException notText(byte[] bytes, Charset encoding, String source) {
        String marked = normalize(new String(bytes, encoding));
        long linesBefore = marked.chars()
                .takeWhile(c -> c != 0 && c != REPLACEMENT)
                .filter(c -> c == '\n')
                .count();
        String causes =
                marked.indexOf(0) >= 0 ? "corrupt, or is UTF-16 or UTF-32 with no byte-order mark and" : "corrupt, or";
        return Problems.fatal(
                new Origin(source, 1 + (int) linesBefore),
                "",
                "this is not " + encoding + " text; the file is " + causes + " needs to be saved as UTF-8");
    }

    /** A file that is packed in one of our jars, beside its owner. */
    public static byte[] resource(Class<?> owner, String name) {
        // A class in a module finds only that module's resources, and a path from the root may lead into another jar.
        try (InputStream in = requireNonNull(
                name.startsWith("/")
                        ? owner.getClassLoader().getResourceAsStream(name.substring(1))
                        : owner.getResourceAsStream(name),
                name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String normalize(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return text.substring(start).replace("\r\n", "\n").replace('\r', '\n');
    }
}
