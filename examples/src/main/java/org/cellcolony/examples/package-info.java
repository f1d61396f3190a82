/** Small programs on the public API. A test runs each. */
@NullMarked
package org.cellcolony.examples;

import org.jspecify.annotations.NullMarked;
