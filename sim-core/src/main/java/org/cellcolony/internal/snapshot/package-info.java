/** Not API. The snapshot file format, which docs/snapshots.md lays out. */
@NullMarked
package org.cellcolony.internal.snapshot;

import org.jspecify.annotations.NullMarked;
