/** Not API. What observers and learned actions share, so that the two agree. It may use {@code scripted}. */
@NullMarked
package org.cellcolony.ai.internal.senses;

import org.jspecify.annotations.NullMarked;
