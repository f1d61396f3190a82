/** Not API. A tournament in a folder, on the sweeps' journal and on Spark. It may use the other internal packages. */
@NullMarked
package org.cellcolony.sweep.internal.tournament;

import org.jspecify.annotations.NullMarked;
