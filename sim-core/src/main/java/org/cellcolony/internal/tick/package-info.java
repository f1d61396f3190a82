/**
 * Not API. The rules: {@code Engine}, and one class for each phase of the tick. It may use every other internal package
 * except {@code snapshot}, {@code frame} and {@code lockstep}.
 */
@NullMarked
package org.cellcolony.internal.tick;

import org.jspecify.annotations.NullMarked;
