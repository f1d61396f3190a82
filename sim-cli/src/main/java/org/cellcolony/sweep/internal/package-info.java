/** How a sweep is laid out, run and stored. Not API. */
@NullMarked
package org.cellcolony.sweep.internal;

import org.jspecify.annotations.NullMarked;
