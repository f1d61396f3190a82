/** Not API. Offers trained networks by name. It may use {@code learn} and {@code scripted}. */
@NullMarked
package org.cellcolony.ai.internal.trained;

import org.jspecify.annotations.NullMarked;
