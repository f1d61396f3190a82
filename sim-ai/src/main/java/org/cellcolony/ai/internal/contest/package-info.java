/** Not API. The games of a tournament as a batch, which any machine can play. It may use the loading of code, and the batches. */
@NullMarked
package org.cellcolony.ai.internal.contest;

import org.jspecify.annotations.NullMarked;
