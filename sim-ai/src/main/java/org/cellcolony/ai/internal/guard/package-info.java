/** Not API. The guard: it checks a policy's bytecode against a list, and rewrites it to count its steps and its memory. It
 * may use sim-core's API and {@code ai.internal}. */
@NullMarked
package org.cellcolony.ai.internal.guard;

import org.jspecify.annotations.NullMarked;
