/** The exceptions of the library. Their messages are written for the person who runs the program. */
@NullMarked
package org.cellcolony.error;

import org.jspecify.annotations.NullMarked;
