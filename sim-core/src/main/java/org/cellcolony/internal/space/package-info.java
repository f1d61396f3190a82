/** Not API. The spatial index and its searches. They know discs, and nothing of the game. */
@NullMarked
package org.cellcolony.internal.space;

import org.jspecify.annotations.NullMarked;
