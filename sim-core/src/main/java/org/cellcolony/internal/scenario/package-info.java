/** Not API. A scenario once it has been checked, and the reader that checks it. */
@NullMarked
package org.cellcolony.internal.scenario;

import org.jspecify.annotations.NullMarked;
