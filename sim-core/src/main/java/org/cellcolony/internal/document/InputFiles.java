package org.cellcolony.internal.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.cellcolony.error.InvalidInputException;

/** Reads the files that users give us, in whichever Unicode encoding their editor chose. */
public final class InputFiles {
    public static final int MAX_TEXT_BYTES = 64 << 20;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private InputFiles() {}

    public static byte[] readBytes(Path file) {
        try (InputStream in = open(file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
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

    public static InputStream open(Path file) throws IOException {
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
        Charset charset = encodingOf(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
        String decoded = normalize(text.flip().toString());
        if (result.isError() || decoded.indexOf('\0') >= 0) {
            int line = 1
                    + (int) decoded.chars()
                            .takeWhile(c -> c != 0)
                            .filter(c -> c == '\n')
                            .count();
            throw Problems.fatal(
                    new Origin(source, line),
                    "",
                    "this is not " + charset + " text; the file is corrupt, or needs to be saved as UTF-8");
        }
        return decoded;
    }

    static String normalize(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return text.substring(start).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Goes by the byte-order mark, or else by the zero bytes around a first letter in ASCII. */
    private static Charset encodingOf(byte[] bytes) {
        int head = bytes.length < 2 ? 0x2020 : ByteBuffer.wrap(bytes).getChar();
        int next = bytes.length < 4 ? 0x2020 : ByteBuffer.wrap(bytes).getChar(2);
        if (head == 0 && next != 0) {
            return Charset.forName("UTF-32BE");
        }
        if (head == 0xFFFE || (head != 0 && (head & 0xFF) == 0)) {
            return next == 0 ? Charset.forName("UTF-32LE") : StandardCharsets.UTF_16LE;
        }
        return head == 0xFEFF || head < 0x100 ? StandardCharsets.UTF_16BE : UTF_8;
    }
}
