/**
 * Not API. What all commands need to put things out: files, tables, progress, errors and Ctrl-C. It uses no other
 * package of this module.
 */
@NullMarked
package org.cellcolony.cli.internal.output;

import org.jspecify.annotations.NullMarked;
