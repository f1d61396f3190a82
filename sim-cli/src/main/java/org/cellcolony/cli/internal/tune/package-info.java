/** Not API. {@code tune}. It may use {@code options} and {@code output}. */
@NullMarked
package org.cellcolony.cli.internal.tune;

import org.jspecify.annotations.NullMarked;
