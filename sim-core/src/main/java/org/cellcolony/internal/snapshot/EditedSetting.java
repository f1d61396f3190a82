package org.cellcolony.internal.snapshot;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.cellcolony.internal.encoding.ValueReader;
import org.cellcolony.internal.encoding.ValueWriter;
import org.cellcolony.internal.scenario.Blueprint;
import org.cellcolony.internal.scenario.ColonyReader;
import org.cellcolony.internal.terrain.TerrainGrid;

/** The part of a snapshot that says how edits have changed the scenario's terrain and colonies. */
final class EditedSetting {
    private EditedSetting() {}

    static void write(Blueprint original, Blueprint edited, ValueWriter out) throws IOException {
        boolean isTerrainEdited = !edited.terrain().equals(original.terrain());
        out.writeBoolean(isTerrainEdited);
        if (isTerrainEdited) {
            TerrainFormat.write(edited.terrain(), out);
        }
        out.writeInt(edited.colonies().size() - original.colonies().size());
        for (Blueprint.ColonyPlan colony : edited.colonies()) {
            if (colony.addedEntry() != null) {
                out.writeText(colony.addedEntry());
            }
        }
        for (Blueprint.ColonyPlan colony : edited.colonies()) {
            out.writeText(colony.team());
            out.writeBoolean(colony.hasEditedPolicy());
        }
    }

    static Blueprint read(Blueprint original, ValueReader in) throws IOException {
        TerrainGrid terrain = in.readBoolean() ? TerrainFormat.read(original.arena(), in) : original.terrain();
        List<Blueprint.ColonyPlan> colonies = new ArrayList<>(original.colonies());
        for (int left = in.readCount(ColonyReader.MAX_COLONIES - colonies.size()); left > 0; left--) {
            List<String> earlier =
                    colonies.stream().map(Blueprint.ColonyPlan::name).toList();
            colonies.add(ColonyReader.readAdded(in.readText(), original, earlier, TerrainGrid.NONE));
        }
        for (int colony = 0; colony < colonies.size(); colony++) {
            colonies.set(colony, colonies.get(colony).with(in.readText(), in.readBoolean()));
        }
        return original.edited(terrain, colonies);
    }
}
