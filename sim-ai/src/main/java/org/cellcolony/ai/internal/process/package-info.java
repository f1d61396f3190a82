/** Not API. Policies that are processes, and the protocol that they speak. It may use sim-core and {@code ai.internal}. */
@NullMarked
package org.cellcolony.ai.internal.process;

import org.jspecify.annotations.NullMarked;
