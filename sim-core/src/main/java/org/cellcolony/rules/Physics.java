package org.cellcolony.rules;

/** How overlapping cells are parted. Both modes are exact; they give different runs. */
public enum Physics {
    /** JBox2D's manifolds decide each contact, and overlaps are pushed apart. It allocates only to grow its arrays. */
    FAST,
    /** JBox2D's own solver. Crowds are stiffer, a tick is slower, and deep piles are refused. */
    RIGID
}
