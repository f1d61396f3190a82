/** Start here: {@link org.cellcolony.World} runs a simulation, and {@link org.cellcolony.Scenario} describes one. */
@NullMarked
package org.cellcolony;

import org.jspecify.annotations.NullMarked;
