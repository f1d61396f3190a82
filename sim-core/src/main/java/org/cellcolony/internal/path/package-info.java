/** Not API. Finds ways round walls: searches from portal to portal, and short cuts. It may use {@code terrain}, and knows no cell. */
@NullMarked
package org.cellcolony.internal.path;

import org.jspecify.annotations.NullMarked;
