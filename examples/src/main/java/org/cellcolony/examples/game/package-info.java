/** A small Swing game, in which the player commands red. All of it runs on Swing's thread. */
@NullMarked
package org.cellcolony.examples.game;

import org.jspecify.annotations.NullMarked;
