package org.cellcolony.ai.internal.scripted;

import java.util.List;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Parameter;
import org.cellcolony.policy.Perception;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/** The field that a policy's parameter {@code field} stands for. */
record FollowedField(int place) {
    static final Parameter PARAMETER = Parameter.of("field", 0, 0, 15);

    FollowedField(PolicySpec spec) {
        this((int) Math.round(spec.get(PARAMETER)));
    }

    /** Null in a world with no fields, where the policy walks on blindly. */
    @Nullable
    String nameFor(Perception cell) {
        List<String> fields = cell.fields();
        if (place >= Math.max(1, fields.size())) {
            throw new InvalidInputException(
                    "its parameter 'field' is " + place + ", but the fields count from 0 and are " + fields);
        }
        return fields.isEmpty() ? null : fields.get(place);
    }
}
