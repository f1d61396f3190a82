package org.cellcolony.internal.state;

import java.io.IOException;
import org.cellcolony.internal.encoding.Digest;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.internal.scenario.Blueprint;

/** What sets a cell apart from its colony's plain ones. It has no column of its own: both lie in {@link Cells#traits}. */
final class SpeciesAndMutations implements CellPart {
    private final int code;
    private final WorldState state;

    SpeciesAndMutations(int code, WorldState state) {
        this.code = code;
        this.state = state;
    }

    @Override
    public int code() {
        return code;
    }

    @Override
    public void editColumns(CellPart source, ColumnEdit edit) {}

    @Override
    public void clear(int slot) {}

    @Override
    public void hash(int slot, Digest digest) {
        Traits traits = state.cells.traits[slot];
        if (traits.species != Blueprint.NO_SPECIES) {
            digest.add(traits.species);
        }
        traits.nature.mutations().keySet().forEach(trait -> digest.addBits(traits.get(trait)));
    }

    /** The values of the traits are in every cell's record. */
    @Override
    public void write(int slot, ValueWriter out) throws IOException {
        if (state.cells.traits[slot].species != Blueprint.NO_SPECIES) {
            out.writeByte(code);
            out.writeInt(state.cells.traits[slot].species);
        }
    }

    /** Leaves the cell with its species' starting traits, to which the caller gives the values that it has read. */
    @Override
    public void read(int slot, ValueReader in) throws IOException {
        int species = in.readCount(state.blueprint.species().size() - 1);
        state.cells.traits[slot] = state.startingTraits(state.cells.colony[slot], species);
    }

    @Override
    public String name() {
        return "species and mutations";
    }
}
