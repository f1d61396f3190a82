/**
 * Not API. What a cell can see, and the views through which a policy reads it. It only reads {@code state}, with the
 * help of {@code space}, {@code terrain}, {@code path} and the rays of {@code physics}. It knows no phase of the tick.
 */
@NullMarked
package org.cellcolony.internal.sensing;

import org.jspecify.annotations.NullMarked;
