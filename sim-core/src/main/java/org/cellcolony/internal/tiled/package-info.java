/**
 * Not API. The maps of the Tiled editor: its TMX and JSON files, and rows of tile ids as in its CSV export. It may use
 * {@code document}, and is the only user of the JDK's XML parser.
 */
@NullMarked
package org.cellcolony.internal.tiled;

import org.jspecify.annotations.NullMarked;
