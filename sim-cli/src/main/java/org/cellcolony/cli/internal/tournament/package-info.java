/** Not API. {@code tournament}. It may use {@code options} and {@code output}. */
@NullMarked
package org.cellcolony.cli.internal.tournament;

import org.jspecify.annotations.NullMarked;
