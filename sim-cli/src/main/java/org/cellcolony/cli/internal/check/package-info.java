/** Not API. The {@code check-policy} command. It may use {@code options} and {@code output}. */
@NullMarked
package org.cellcolony.cli.internal.check;

import org.jspecify.annotations.NullMarked;
