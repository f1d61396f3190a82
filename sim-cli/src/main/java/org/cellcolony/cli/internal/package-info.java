/** What the commands and sweeps share. Not API. */
@NullMarked
package org.cellcolony.cli.internal;

import org.jspecify.annotations.NullMarked;
