package org.cellcolony.internal.state;

import org.jspecify.annotations.Nullable;

/**
 * How a rule ended the run.
 *
 * @param winner a colony, which wins with its team; null where the standings decide
 */
public record Ending(String reason, @Nullable String winner) {}
