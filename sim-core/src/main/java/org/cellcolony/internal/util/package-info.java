/** Not API. Small tools for the tick, which allocate nothing once they have grown. It uses no other package. */
@NullMarked
package org.cellcolony.internal.util;

import org.jspecify.annotations.NullMarked;
