/** Not API. Finds ways round walls: A*, flow fields and short cuts. It may use {@code terrain}, and knows no cell. */
@NullMarked
package org.cellcolony.internal.path;

import org.jspecify.annotations.NullMarked;
