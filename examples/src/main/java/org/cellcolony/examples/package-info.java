/** One use of the public API per file. Each has a main method, and a test runs each. */
@NullMarked
package org.cellcolony.examples;

import org.jspecify.annotations.NullMarked;
