/** Not API. Movement and collisions. This is the one package that imports JBox2D. */
@NullMarked
package org.cellcolony.internal.physics;

import org.jspecify.annotations.NullMarked;
