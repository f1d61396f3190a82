package org.cellcolony.internal.document;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A file that appears whole or not at all. It is written beside its place and moved there by {@link #commit}; closing
 * it before that leaves any old file as it was. A device or a pipe is written directly.
 */
public final class OutputFile implements Closeable {
    /** All that a file is to hold. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    /** So that a write costs no more in a folder of a million snapshots. */
    private static final int TIDIED_ENTRIES = 1000;

    private final Path target;
    private final Path draft;
    private final FileChannel channel;
    private final OutputStream stream;

    private OutputFile(Path target, Path draft, FileChannel channel) {
        this.target = target;
        this.draft = draft;
        this.channel = channel;
        stream = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
    }

    public static void writeWhole(Path path, Content content) throws IOException {
        try (OutputFile file = create(path)) {
            content.writeTo(file.stream());
            file.commit();
        }
    }

    public static OutputFile create(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "it is a folder");
        }
        boolean exists = Files.exists(path);
        if (exists && !Files.isWritable(path)) {
            throw new AccessDeniedException(path.toString());
        }
        if (exists && (!Files.isRegularFile(path) || isOpenDescriptor(path))) {
            return new OutputFile(path, path, FileChannel.open(path, StandardOpenOption.APPEND));
        }
        Path target = destination(path);
        TemporaryFile.removeAbandonedBeside(target, TIDIED_ENTRIES, TemporaryFile::isOnLocalDisk);
        TemporaryFile draft = TemporaryFile.beside(target);
        return new OutputFile(target, draft.path(), draft.channel());
    }

    /** The real path of the file that a write would make or replace. A link is followed even if it leads to no file yet. */
    static Path destination(Path path) throws IOException {
        if (Files.exists(path)) {
            return path.toRealPath();
        }
        Path end = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(end); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links lead in a circle");
            }
            end = end.resolveSibling(Files.readSymbolicLink(end));
        }
        return folderOf(end).toRealPath().resolve(end.getFileName());
    }

    static Path folderOf(Path absolute) {
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }

    /** Such a path may lead to a regular file that the shell has open, which must not be replaced. */
    private static boolean isOpenDescriptor(Path path) {
        return path.toAbsolutePath().normalize().toString().matches("/dev/(stdout|stderr|fd/\\d+)");
    }

    /** The stream to write to. It is closed by this object. */
    public OutputStream stream() {
        return stream;
    }

    /** Empty for a file that is written directly. */
    public Optional<Path> temporaryFile() {
        return isDirect() ? Optional.empty() : Optional.of(draft);
    }

    /** The temporary files of all others who are writing this file now. It also clears the folder of abandoned ones. */
    public List<Path> otherWriters() {
        if (isDirect()) {
            return List.of();
        }
        return TemporaryFile.removeAbandonedBeside(target, Long.MAX_VALUE, TemporaryFile::isOnLocalDisk).stream()
                .filter(other -> TemporaryFile.isFor(target, other) && !other.equals(draft))
                .toList();
    }

    public void commit() throws IOException {
        stream.flush();
        if (isDirect()) {
            return;
        }
        channel.force(true);
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        // Moved while it is still locked, or another process could take it for abandoned.
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        channel.close();
    }

    @Override
    public void close() throws IOException {
        channel.close();
        if (!isDirect()) {
            Files.deleteIfExists(draft);
        }
    }

    private boolean isDirect() {
        return draft.equals(target);
    }
}
