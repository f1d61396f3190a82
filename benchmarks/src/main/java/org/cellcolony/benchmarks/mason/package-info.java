/** The meadow and the classic policy on MASON, as a peer to measure against. It shares no code with the engine. */
@NullMarked
package org.cellcolony.benchmarks.mason;

import org.jspecify.annotations.NullMarked;
