package org.cellcolony.internal.state;

import java.io.IOException;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;

/**
 * State that only some cells have. Once it is listed in {@link Cells}, it is grown, moved, sorted, forked, hashed, saved
 * and read. A cell without it adds nothing to the hash or a snapshot, so pinned hashes and older files stay good. Plain
 * numbers need only extend {@link ColumnGroup}.
 */
public interface CellPart {
    /** In a snapshot, the code that follows a cell's last part. */
    int END = 0;

    /** What starts the part in a snapshot, from 1 to 255. It never changes. */
    int code();

    /** What a message calls it. */
    String name();

    /** Takes the same part of the table that is being copied, or this one. */
    void editColumns(CellPart source, ColumnEdit edit);

    /** After a fork, replaces the changeable objects that the first rows still share with the original. */
    default void unshare(int count) {}

    /** Wipes a row for a newborn. */
    void clear(int slot);

    /** Hands a daughter what she gets of her parent. */
    default void inherit(int parent, int daughter) {}

    void hash(int slot, Digest digest);

    /** Writes the code and the values, if the cell has any. */
    void write(int slot, ValueWriter out) throws IOException;

    /** Reads and checks what follows the code. */
    void read(int slot, ValueReader in) throws IOException;
}
