package org.cellcolony.ai.onnx;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.cellcolony.ai.observe.Observer;

/** Shares one session among all policies with equal bytes, since a sweep makes its policy anew for every run. */
final class Sessions {
    private static final int MOST_KEPT = 16;

    private record Key(ByteBuffer model, Observer own) {}

    /** The least recently used comes first. One that drops out lives on until no policy needs it. */
    private static final Map<Key, Session> RECENT = new LinkedHashMap<>(2 * MOST_KEPT, 0.75f, true);

    private Sessions() {}

    static synchronized Session of(byte[] model, Observer own) {
        Session session = RECENT.get(new Key(ByteBuffer.wrap(model), own));
        if (session == null) {
            byte[] copy = model.clone();
            session = Session.open(copy, own);
            RECENT.put(new Key(ByteBuffer.wrap(copy), own), session);
            if (RECENT.size() > MOST_KEPT) {
                RECENT.remove(RECENT.keySet().iterator().next());
            }
        }
        return session;
    }
}
