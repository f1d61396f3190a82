package org.cellcolony.ai.onnx;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** Shares one session among all policies with equal bytes, since a sweep makes its policy anew for every run. */
final class Sessions {
    private static final int MOST_KEPT = 16;

    /** The least recently used comes first. One that drops out lives on until no policy needs it. */
    private static final Map<ByteBuffer, Session> RECENT = new LinkedHashMap<>(2 * MOST_KEPT, 0.75f, true);

    private Sessions() {}

    static synchronized Session of(byte[] model) {
        Session session = RECENT.get(ByteBuffer.wrap(model));
        if (session == null) {
            byte[] own = model.clone();
            session = Session.open(own);
            RECENT.put(ByteBuffer.wrap(own), session);
            if (RECENT.size() > MOST_KEPT) {
                RECENT.remove(RECENT.keySet().iterator().next());
            }
        }
        return session;
    }
}
