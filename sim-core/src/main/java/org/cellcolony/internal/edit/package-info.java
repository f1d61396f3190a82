/**
 * Not API. Carries out edits, whoever asks for them, and fills a new world. It may use {@code state}, {@code scenario},
 * {@code order}, {@code catalog}, {@code terrain} and {@code space}, and knows no phase of the tick.
 */
@NullMarked
package org.cellcolony.internal.edit;

import org.jspecify.annotations.NullMarked;
