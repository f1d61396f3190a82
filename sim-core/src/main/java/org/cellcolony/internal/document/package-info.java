/** Not API. Reads YAML and JSON into one tree that remembers its lines, and checks values with clear errors. */
@NullMarked
package org.cellcolony.internal.document;

import org.jspecify.annotations.NullMarked;
