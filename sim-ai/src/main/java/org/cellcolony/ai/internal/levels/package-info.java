/** Not API. The generator of fair levels. It uses only the API of sim-core. */
@NullMarked
package org.cellcolony.ai.internal.levels;

import org.jspecify.annotations.NullMarked;
