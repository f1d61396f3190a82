package org.cellcolony.internal.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The hidden file in which an output grows: {@code .colony-TARGET-PROCESS-RANDOM.tmp}. It is locked while its channel is
 * open. The system drops the locks of a process that is killed, so one that is not locked has been abandoned.
 */
public record TemporaryFile(Path path, FileChannel channel) {
    private static final Pattern NAME = Pattern.compile("\\.colony-[0-9a-f]{8}(-[0-9a-f]{16}){2}\\.tmp");

    /** Not the process id, which is the same at each start of a container. */
    private static final String PROCESS = randomHex();

    /** Past all content, because a lock on Windows keeps readers out of its range. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** Kinds of file system that one host has to itself. On others, a lock may be unknown to the next host. */
    private static final Set<String> LOCAL_DISKS =
            Set.of("apfs", "btrfs", "ext2", "ext3", "ext4", "f2fs", "hfs", "NTFS", "overlay", "tmpfs", "xfs", "zfs");

    static TemporaryFile beside(Path target) throws IOException {
        while (true) {
            Path path = target.resolveSibling(prefixFor(target) + PROCESS + "-" + randomHex() + ".tmp");
            FileChannel channel = FileChannel.open(path, WRITE, CREATE_NEW);
            if (lock(channel) && !Files.notExists(path)) {
                return new TemporaryFile(path, channel);
            }
            // Another process came upon it before it was locked.
            channel.close();
            Files.deleteIfExists(path);
        }
    }

    private static boolean lock(FileChannel channel) {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null;
        } catch (OverlappingFileLockException heldInThisJvm) {
            return false;
        } catch (IOException noLocksHere) {
            // Nobody else can lock it either, and so nobody will remove it.
            return true;
        }
    }

    /** Removes the abandoned ones from a folder that no other process writes to. */
    public static void removeAbandoned(Path folder) {
        removeAbandoned(folder, Long.MAX_VALUE, entry -> true);
    }

    /**
     * Removes the abandoned ones among the first entries of a target's folder, and returns those that are being written.
     * On a shared disk it looks only at the target's own.
     */
    static List<Path> removeAbandonedBeside(Path target, long mostEntries, Predicate<Path> isOnLocalDisk) {
        return removeAbandoned(
                OutputFile.folderOf(target), mostEntries, entry -> isFor(target, entry) || isOnLocalDisk.test(entry));
    }

    static boolean isOnLocalDisk(Path file) {
        try {
            return LOCAL_DISKS.contains(Files.getFileStore(file).type());
        } catch (IOException goneOrOutOfReach) {
            return false;
        }
    }

    private static List<Path> removeAbandoned(Path folder, long mostEntries, Predicate<Path> mayRemove) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.limit(mostEntries)
                    .filter(entry -> NAME.matcher(nameOf(entry)).matches() && mayRemove.test(entry))
                    .filter(TemporaryFile::keepIfInUse)
                    .toList();
        } catch (IOException | UncheckedIOException cannotBeListed) {
            return List.of();
        }
    }

    /** Returns whether it is known to be in use. */
    private static boolean keepIfInUse(Path file) {
        // A process loses a file's lock when it closes any handle of the file, so it must not open its own.
        if (nameOf(file).contains(PROCESS)) {
            return true;
        }
        if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
            return false;
        }
        try (FileChannel probe = FileChannel.open(file, READ, NOFOLLOW_LINKS)) {
            if (probe.tryLock(LOCKED_BYTE, 1, true) == null) {
                return true;
            }
            Files.delete(file);
            return false;
        } catch (OverlappingFileLockException heldInThisJvm) {
            return true;
        } catch (IOException goneOrOutOfReach) {
            return false;
        }
    }

    static boolean isFor(Path target, Path temporary) {
        return nameOf(temporary).startsWith(prefixFor(target));
    }

    /** A checksum, because the target's own name may already be as long as a name can be. */
    private static String prefixFor(Path target) {
        CRC32 checksum = new CRC32();
        checksum.update(nameOf(target).getBytes(UTF_8));
        return ".colony-" + HexFormat.of().toHexDigits((int) checksum.getValue()) + "-";
    }

    private static String nameOf(Path file) {
        return requireNonNull(file.getFileName()).toString();
    }

    private static String randomHex() {
        return HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits());
    }
}
