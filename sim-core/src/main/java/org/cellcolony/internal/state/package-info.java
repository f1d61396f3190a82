/**
 * Not API. Everything that a world remembers from one tick to the next, and its hash. It may use {@code scenario},
 * {@code order}, {@code space}, {@code terrain} and {@code encoding}, and holds no rule of the tick.
 */
@NullMarked
package org.cellcolony.internal.state;

import org.jspecify.annotations.NullMarked;
