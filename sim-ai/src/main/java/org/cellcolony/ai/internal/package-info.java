/** Not API. The scripted policies, which use nothing but the public API of sim-core. */
@NullMarked
package org.cellcolony.ai.internal;

import org.jspecify.annotations.NullMarked;
