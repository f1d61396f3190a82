/**
 * Not API. How values enter a snapshot and the hash. It may use {@code document} and {@code util}, and knows nothing of
 * cells.
 */
@NullMarked
package org.cellcolony.internal.encoding;

import org.jspecify.annotations.NullMarked;
