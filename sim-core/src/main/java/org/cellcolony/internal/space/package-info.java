/** Not API. The spatial index and its searches, over any discs. It may use only {@code util}. */
@NullMarked
package org.cellcolony.internal.space;

import org.jspecify.annotations.NullMarked;
