/** Not API. Compiles and loads a user's code. It asks no permission, so only the classes that do may use it: {@code
 * ArchitectureTest} lists them. It may use sim-core, the guard and the processes. */
@NullMarked
package org.cellcolony.ai.internal.code;

import org.jspecify.annotations.NullMarked;
