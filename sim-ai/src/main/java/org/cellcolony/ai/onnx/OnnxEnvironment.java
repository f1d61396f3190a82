package org.cellcolony.ai.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtLoggingLevel;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Starts ONNX Runtime, and mends two ways in which it ends badly. It has no public way to do either. */
final class OnnxEnvironment {
    private static final List<String> LOADED = List.of("onnxruntime", "onnxruntime4j_jni");

    /** Problems arrive as exceptions; the log would repeat them on standard error. */
    private static final OrtLoggingLevel LOG_LEVEL = OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL;

    private static final AtomicBoolean IS_KEPT = new AtomicBoolean();

    private OnnxEnvironment() {}

    static OrtEnvironment get() {
        try {
            OrtEnvironment environment = OrtEnvironment.getEnvironment(LOG_LEVEL);
            if (IS_KEPT.compareAndSet(false, true)) {
                keepThroughShutdown();
            }
            return environment;
        } finally {
            removeUnpackedLibraries();
        }
    }

    /**
     * The runtime's shutdown hook frees its native environment, while a run goes on to its checkpoint after Ctrl-C, or
     * other threads are still scoring. That environment counts its references, so one more keeps it until the process ends.
     */
    private static void keepThroughShutdown() {
        try {
            Method create = OrtEnvironment.class.getDeclaredMethod("createHandle", long.class, int.class, String.class);
            Object api = runtimeField("ortApiHandle");
            if (api != null && create.trySetAccessible()) {
                create.invoke(null, api, LOG_LEVEL.getValue(), OrtEnvironment.DEFAULT_NAME);
            }
        } catch (ReflectiveOperationException anotherVersion) {
            // It then ends as it would by itself.
        }
    }

    /**
     * The runtime unpacks 24 MB into a new temporary folder in each process, and deletes them only at a normal exit. Once they are
     * loaded, the files are not needed. Windows keeps a loaded library's file. The folder stays if it holds more, such as a
     * provider for a GPU.
     */
    private static void removeUnpackedLibraries() {
        try {
            if (runtimeField("tempDirectory") instanceof Path folder) {
                LOADED.forEach(name ->
                        folder.resolve(System.mapLibraryName(name)).toFile().delete());
                folder.toFile().delete();
            }
        } catch (ReflectiveOperationException anotherVersion) {
            // The files then stay until the exit.
        }
    }

    private static @Nullable Object runtimeField(String name) throws ReflectiveOperationException {
        Field field = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField(name);
        return field.trySetAccessible() ? field.get(null) : null;
    }
}
