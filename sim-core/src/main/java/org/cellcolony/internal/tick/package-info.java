/** Not API. The rules: one class for each phase of the tick. */
@NullMarked
package org.cellcolony.internal.tick;

import org.jspecify.annotations.NullMarked;
