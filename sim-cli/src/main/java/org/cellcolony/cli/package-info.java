/** The entry point of the {@code colony} command. Its flags and files are the interface. */
@NullMarked
package org.cellcolony.cli;

import org.jspecify.annotations.NullMarked;
