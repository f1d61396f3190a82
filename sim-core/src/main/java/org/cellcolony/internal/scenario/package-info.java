/**
 * Not API. A scenario once it has been checked, the reader that checks it, and its schema; and edits, which
 * its schedule shares with the order log. It may use {@code document},
 * {@code catalog}, {@code terrain} and {@code tiled}, and knows no running world.
 */
@NullMarked
package org.cellcolony.internal.scenario;

import org.jspecify.annotations.NullMarked;
