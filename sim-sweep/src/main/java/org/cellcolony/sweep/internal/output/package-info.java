/** Not API. How tables and web pages are written, here and in sim-cli. It uses no other package of this module. */
@NullMarked
package org.cellcolony.sweep.internal.output;

import org.jspecify.annotations.NullMarked;
