/**
 * Not API. Lists all that decides a world's future, to hash it or to find where two worlds differ. It may use {@code
 * state} and what that may, and changes nothing.
 */
@NullMarked
package org.cellcolony.internal.lockstep;

import org.jspecify.annotations.NullMarked;
