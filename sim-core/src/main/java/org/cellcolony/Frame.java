package org.cellcolony;

import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.event.Event;
import org.cellcolony.internal.frame.FogOfWar;
import org.cellcolony.internal.frame.WireFormat;
import org.cellcolony.internal.frame.WireFrame;
import org.cellcolony.internal.state.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * A world as it was at one tick, for a render thread or a player to keep. It never changes, and any thread may read it.
 * Its cells and food are handles on the frame, so match them with a world's or another frame's by id.
 *
 * <pre>{@code
 * Frame seen = world.frame(world.takeEvents()).seenBy("red");   // on the server
 * byte[] message = seen.toBytes(lastSent);
 * Frame shown = Frame.fromBytes(message, lastShown);            // on a client that has no World
 * }</pre>
 */
public final class Frame extends WorldView {
    private final List<Event> events;

    /** Made when it is first needed, unless the frame was read from it. */
    private @Nullable WireFrame wire;

    Frame(WorldState frozen, List<Event> events) {
        super(frozen);
        this.events = events;
    }

    private Frame(WireFrame wire, WorldState state) {
        this(state, wire.eventsIn(state));
        this.wire = wire;
    }

    /**
     * The events that it was {@linkplain World#frame(List) made with}.
     *
     * @since 0.2.0
     */
    public List<Event> events() {
        return events;
    }

    /**
     * What a team, or a colony's team, knows of this frame and its events: the fog of war. It has the team's own cells, the
     * cells and bases that those see, the terrain, the objectives and the world's variables. Of an enemy it has what a policy
     * would see, and of another team's colony only the cells in sight. An enemy's age, hunger and meals read as 0, and so does the seed. It has a winner only once the
     * run is over. Events are judged by what the team sees at this frame, so take one for each tick.
     *
     * @since 0.2.0
     */
    public Frame seenBy(String teamOrColony) {
        FogOfWar fog = new FogOfWar(state, state.blueprint.requireTeam(teamOrColony));
        return new Frame(fog.state(), fog.seen(events));
    }

    /**
     * The whole frame with its events, in a compact, versioned form. It holds what a client draws, not what a world goes on
     * from: a cell's position is rounded to within 1% of the smallest radius, and its memory is left out. So the frame that is read has another {@link #hash}.
     *
     * @since 0.2.0
     */
    public byte[] toBytes() {
        return WireFormat.write(wire(null), null);
    }

    /**
     * As {@link #toBytes()}, but only the change from an earlier frame that the reader has.
     *
     * @since 0.2.0
     */
    public byte[] toBytes(Frame earlier) {
        WireFrame base = earlier.wire(null);
        return WireFormat.write(wire(base), base);
    }

    /**
     * Reads a whole frame.
     *
     * @throws InvalidInputException if the bytes are a change, are corrupt, or are from a newer release
     * @since 0.2.0
     */
    public static Frame fromBytes(byte[] bytes) {
        return WireFormat.read(bytes, null, Frame::new);
    }

    /**
     * Reads a change from an earlier frame, or a whole frame.
     *
     * @throws InvalidInputException if the bytes are the change from another frame, are corrupt, or are from a newer release
     * @since 0.2.0
     */
    public static Frame fromBytes(byte[] bytes, Frame earlier) {
        return WireFormat.read(bytes, earlier.wire(null), Frame::new);
    }

    private synchronized WireFrame wire(@Nullable WireFrame earlier) {
        if (wire == null) {
            wire = WireFrame.of(state, events, earlier);
        }
        return wire;
    }
}
