/** Policies from ONNX files, played by ONNX Runtime, which is an optional dependency. */
@NullMarked
package org.cellcolony.ai.onnx;

import org.jspecify.annotations.NullMarked;
