package org.cellcolony.internal.order;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Words;

/**
 * Refuses an order log that Java's heap cannot hold, before the collector grinds to a halt over it. The limits follow
 * the heap, so any log opens with enough memory.
 */
final class HeapLimit {
    /** A file is in memory several times over: as bytes, as text and as a document. */
    private static final int HEAP_PER_FILE_BYTE = 8;

    /** For an order, with its selection and its place in the queue. */
    private static final int HEAP_BYTES_PER_ENTRY = 800;

    private HeapLimit() {}

    /** A pipe passes, since its size is not known. */
    static void checkSize(Path file) {
        long mostBytes = heapBytes() / HEAP_PER_FILE_BYTE;
        try {
            if (Files.isRegularFile(file) && Files.size(file) > mostBytes) {
                throw refusal(file.toString(), "the file is over the limit of " + (mostBytes >> 20) + " MB");
            }
        } catch (IOException e) {
            throw InputFiles.unreadable(file, e);
        }
    }

    static void checkEntries(Node document) {
        long entries = Stream.of("orders", "edits")
                .mapToLong(key ->
                        document instanceof Node.Mapping root && root.entries().get(key) instanceof Node.Sequence list
                                ? list.items().size()
                                : 0)
                .sum();
        long mostEntries = heapBytes() / HEAP_BYTES_PER_ENTRY;
        if (entries > mostEntries) {
            throw refusal(
                    document.origin().source(),
                    Words.grouped((double) entries) + " orders and edits are over the limit of "
                            + Words.grouped((double) mostEntries));
        }
    }

    private static long heapBytes() {
        return Runtime.getRuntime().maxMemory();
    }

    private static InvalidInputException refusal(String source, String problem) {
        return Problems.fatal(
                new Origin(source, 0),
                "",
                problem + " for Java's heap of " + Words.grouped((double) (heapBytes() >> 20))
                        + " MB; give Java more with -Xmx, which the command takes in JAVA_OPTS");
    }
}
