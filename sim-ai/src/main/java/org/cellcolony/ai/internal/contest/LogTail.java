package org.cellcolony.ai.internal.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import org.cellcolony.internal.document.Words;

/** Keeps the end of what one entry prints in one game. */
final class LogTail extends OutputStream {
    private static final int KEPT_BYTES = 16 << 10;

    private byte[] ring = {};
    private long written;

    @Override
    public synchronized void write(int next) {
        if (written == 0) {
            ring = new byte[KEPT_BYTES];
        }
        ring[(int) (written++ % KEPT_BYTES)] = (byte) next;
    }

    synchronized String text() {
        byte[] kept = new byte[(int) Math.min(written, KEPT_BYTES)];
        long dropped = written - kept.length;
        for (int index = 0; index < kept.length; index++) {
            kept[index] = ring[(int) ((dropped + index) % KEPT_BYTES)];
        }
        return (dropped > 0 ? "[" + Words.grouped(dropped) + " earlier bytes are left out; --rerun shows all]\n" : "")
                + new String(kept, UTF_8);
    }
}
