/**
 * Not API. The snapshot file format, which docs/snapshots.md lays out. It may use {@code state}, {@code encoding},
 * {@code scenario}, {@code terrain} and {@code order}.
 */
@NullMarked
package org.cellcolony.internal.snapshot;

import org.jspecify.annotations.NullMarked;
