/** Not API. The runner that sweeps and tournaments share: numbered runs, taken from a backlog. It may use {@code ai.internal}. */
@NullMarked
package org.cellcolony.ai.internal.batch;

import org.jspecify.annotations.NullMarked;
