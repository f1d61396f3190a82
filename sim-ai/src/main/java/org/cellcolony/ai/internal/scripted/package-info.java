/** Not API. The scripted policies. They may use only sim-core's public API, as a user's own policy would. */
@NullMarked
package org.cellcolony.ai.internal.scripted;

import org.jspecify.annotations.NullMarked;
