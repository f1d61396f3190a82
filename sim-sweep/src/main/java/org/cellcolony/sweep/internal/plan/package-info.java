/** Not API. A plan: its file, its points and its seeds. It uses no other package of this module. */
@NullMarked
package org.cellcolony.sweep.internal.plan;

import org.jspecify.annotations.NullMarked;
