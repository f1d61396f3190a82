/** Not API. The flags that several commands share. It uses no other package of this module. */
@NullMarked
package org.cellcolony.cli.internal.options;

import org.jspecify.annotations.NullMarked;
