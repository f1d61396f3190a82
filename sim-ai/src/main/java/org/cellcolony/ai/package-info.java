/**
 * The built-in {@link org.cellcolony.ai.Policies} and {@link org.cellcolony.ai.Scenarios}, and the {@link
 * org.cellcolony.ai.PolicyLoader} for all other policies.
 */
@NullMarked
package org.cellcolony.ai;

import org.jspecify.annotations.NullMarked;
