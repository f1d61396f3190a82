/** The built-in {@link org.cellcolony.ai.Policies} and {@link org.cellcolony.ai.Scenarios}. */
@NullMarked
package org.cellcolony.ai;

import org.jspecify.annotations.NullMarked;
