/** The {@code colony} command. Its flags and files are the interface; its classes are not API. */
@NullMarked
package org.cellcolony.cli;

import org.jspecify.annotations.NullMarked;
