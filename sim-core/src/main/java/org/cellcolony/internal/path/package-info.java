/** Not API. Path finding. Its caches save work and never change an answer. */
@NullMarked
package org.cellcolony.internal.path;

import org.jspecify.annotations.NullMarked;
