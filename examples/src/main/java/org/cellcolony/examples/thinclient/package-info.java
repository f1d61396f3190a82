/** A server that owns the world, and a client that gets only the bytes of what its player sees. */
@NullMarked
package org.cellcolony.examples.thinclient;

import org.jspecify.annotations.NullMarked;
