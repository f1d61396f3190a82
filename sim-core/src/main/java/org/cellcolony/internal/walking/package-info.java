/**
 * Not API. Carries out the walks of a tick: along routes, over the ground and round other cells. It may use
 * {@code sensing}, {@code state}, {@code physics}, {@code path}, {@code space} and {@code terrain}.
 */
@NullMarked
package org.cellcolony.internal.walking;

import org.jspecify.annotations.NullMarked;
