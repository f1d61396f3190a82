/** Not API. Small tools that allocate nothing once they have grown. */
@NullMarked
package org.cellcolony.internal.util;

import org.jspecify.annotations.NullMarked;
