/** Not API. What the Python package calls where one call for each cell would be too slow. It may use {@code cli.replay}. */
@NullMarked
package org.cellcolony.cli.internal.python;

import org.jspecify.annotations.NullMarked;
