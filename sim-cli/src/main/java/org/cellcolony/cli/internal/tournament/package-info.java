/** Not API. {@code tournament}. It may use {@code options}, {@code output} and {@code run}. */
@NullMarked
package org.cellcolony.cli.internal.tournament;

import org.jspecify.annotations.NullMarked;
