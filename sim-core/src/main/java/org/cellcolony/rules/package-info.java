/** The words of the game: traits, physics modes, what a cell is doing and why a run stops. */
@NullMarked
package org.cellcolony.rules;

import org.jspecify.annotations.NullMarked;
