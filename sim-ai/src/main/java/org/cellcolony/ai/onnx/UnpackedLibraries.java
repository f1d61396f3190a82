package org.cellcolony.ai.onnx;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;

/**
 * ONNX Runtime unpacks 24 MB of native libraries into a new temporary folder in each process, and deletes them only at a
 * normal exit. Once they are loaded, the files are not needed.
 */
final class UnpackedLibraries {
    private static final List<String> LOADED = List.of("onnxruntime", "onnxruntime4j_jni");

    private UnpackedLibraries() {}

    /** Windows keeps a loaded library's file. The folder stays if it holds more, such as a provider for a GPU. */
    static void remove() {
        try {
            // The runtime has no public way to choose the folder, or to ask for it.
            Field field = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("tempDirectory");
            if (field.trySetAccessible() && field.get(null) instanceof Path folder) {
                LOADED.forEach(name ->
                        folder.resolve(System.mapLibraryName(name)).toFile().delete());
                folder.toFile().delete();
            }
        } catch (ReflectiveOperationException anotherVersion) {
            // The files then stay until the exit.
        }
    }
}
