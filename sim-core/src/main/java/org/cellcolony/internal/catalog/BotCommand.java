package org.cellcolony.internal.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.DocumentWriter;
import org.cellcolony.internal.document.Draft;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Problems;

/**
 * A policy that is a process: {@code exec:COMMAND}. In place of the bytes of a file, its spec holds the folder that it runs
 * in, and a checksum of its program, by which a sweep or a tournament notices a change.
 */
public record BotCommand(String command, Path folder) {
    private static final String PREFIX = "exec:";
    private static final int FORMAT = 1;

    /** A word of a shell: quoted, or up to the next space. */
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    public static boolean isNamedBy(String name) {
        return name.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
    }

    public static BotCommand of(String name, byte[] packed) {
        String folder = Problems.readOrThrow(DocumentParser.parseJson(packed, name), "", section -> {
            section.checkFormat(FORMAT);
            section.ignoreKeys("crc32"::equals);
            return section.requireText("folder");
        });
        return new BotCommand(commandIn(name), InputFiles.path(folder));
    }

    static byte[] pack(String name, Path folder) {
        CRC32 checksum = new CRC32();
        programIn(commandIn(name), folder).map(InputFiles::readBytes).ifPresent(checksum::update);
        Draft packed = new Draft();
        packed.set("format", FORMAT);
        packed.set("folder", folder.toString().isEmpty() ? "." : folder.toString());
        packed.set("crc32", checksum.getValue());
        return DocumentWriter.toCompactJson(packed.toNode()).getBytes(UTF_8);
    }

    private static String commandIn(String name) {
        String command = name.substring(PREFIX.length()).strip();
        if (command.isEmpty()) {
            throw new InvalidInputException("exec: needs a command, as in 'exec:python3 bot.py'");
        }
        return command;
    }

    /** The last file among the command's first two words that are no flags: the script, or else the executable. */
    private static Optional<Path> programIn(String command, Path folder) {
        return WORD.matcher(command.replaceFirst("(?s)[<>|&;].*", ""))
                .results()
                .map(word -> Stream.of(word.group(1), word.group(2), word.group(3))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .filter(word -> !word.startsWith("-"))
                .limit(2)
                .map(word -> NamedFiles.mayBeFile(folder, word))
                .filter(File::isFile)
                .map(File::toPath)
                .reduce((first, second) -> second);
    }
}
