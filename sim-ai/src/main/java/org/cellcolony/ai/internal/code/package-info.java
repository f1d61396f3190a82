/**
 * Not API. Compiles and loads a user's code. It asks no permission, so only {@code PolicyLoader} may use it. It may use
 * sim-core alone.
 */
@NullMarked
package org.cellcolony.ai.internal.code;

import org.jspecify.annotations.NullMarked;
