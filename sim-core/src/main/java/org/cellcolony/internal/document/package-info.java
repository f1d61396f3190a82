/**
 * Not API, but shared by all modules. It reads YAML and JSON into one tree that remembers its lines, checks values with
 * clear errors, and reads and writes files. It may use Jackson, SnakeYAML Engine and {@code error}, and knows nothing of
 * cells.
 */
@NullMarked
package org.cellcolony.internal.document;

import org.jspecify.annotations.NullMarked;
