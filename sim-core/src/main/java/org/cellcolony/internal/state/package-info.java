/** Not API. Everything that a world remembers from one tick to the next. */
@NullMarked
package org.cellcolony.internal.state;

import org.jspecify.annotations.NullMarked;
