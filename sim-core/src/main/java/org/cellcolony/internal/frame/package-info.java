/**
 * Not API. Frames for players: what a team sees of one, and its bytes on the wire, which docs/networking.md lays out. It
 * may use {@code state} and what that may, {@code physics} and {@code snapshot}, and changes no running world.
 */
@NullMarked
package org.cellcolony.internal.frame;

import org.jspecify.annotations.NullMarked;
