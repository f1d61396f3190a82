/** What happened in a tick, for a client that draws or logs it. */
@NullMarked
package org.cellcolony.event;

import org.jspecify.annotations.NullMarked;
