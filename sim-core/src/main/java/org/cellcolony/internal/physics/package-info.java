/**
 * Not API. Collisions and rays; the only user of JBox2D. It may use {@code state}, {@code space} and {@code terrain},
 * and knows nothing of intentions.
 */
@NullMarked
package org.cellcolony.internal.physics;

import org.jspecify.annotations.NullMarked;
