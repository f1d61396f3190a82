/** Not API. The fixed geometry of a world: walls, ground, and where a disc can walk. Immutable, and shared by forks. */
@NullMarked
package org.cellcolony.internal.terrain;

import org.jspecify.annotations.NullMarked;
