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
import java.util.UUID;

/**
 * A file that appears whole or not at all. It is written beside its place and moved there by {@link #commit}; closing
 * it before that leaves any old file as it was. A device or a pipe is written directly.
 */
public final class OutputFile implements Closeable {
    /** All that a file is to hold. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path target;
    private final Path draft;
    private final FileChannel channel;
    private final OutputStream stream;

    private OutputFile(Path target, Path draft, StandardOpenOption how) throws IOException {
        this.target = target;
        this.draft = draft;
        channel = FileChannel.open(draft, StandardOpenOption.WRITE, how);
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
            return new OutputFile(path, path, StandardOpenOption.APPEND);
        }
        Path target = exists ? path.toRealPath() : path.toAbsolutePath();
        return new OutputFile(
                target, target.resolveSibling(".colony-" + UUID.randomUUID() + ".tmp"), StandardOpenOption.CREATE_NEW);
    }

    /** Such a path may lead to a regular file that the shell has open, which must not be replaced. */
    private static boolean isOpenDescriptor(Path path) {
        return path.toAbsolutePath().normalize().toString().matches("/dev/(stdout|stderr|fd/\\d+)");
    }

    /** The stream to write to. It is closed by this object. */
    public OutputStream stream() {
        return stream;
    }

    public void commit() throws IOException {
        stream.flush();
        if (isDirect()) {
            return;
        }
        channel.force(true);
        channel.close();
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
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
