/**
 * Not API. The fixed geometry of walls and ground, with its lattices for walking and horizons for seeing. It may use
 * only {@code util}.
 */
@NullMarked
package org.cellcolony.internal.terrain;

import org.jspecify.annotations.NullMarked;
