package org.cellcolony.ai.internal.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.document.InputFiles;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.policy.Policy;

/** Compiles source files in memory, against our own class path. */
final class SourceCompiler {
    /** Without the last, a missing return or an uncaught exception would show only once the other errors were mended. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-implicit:none", "-g", "-XDshould-stop.ifError=FLOW");

    private final Map<String, ByteArrayOutputStream> compiled = new TreeMap<>();

    private SourceCompiler() {}

    /** Takes each text by the name by which errors refer to it. Returns each class by its binary name. */
    static Map<String, byte[]> compile(String name, Map<String, String> sources) {
        SourceCompiler compiler = new SourceCompiler();
        compiler.run(name, sources);
        Map<String, byte[]> classes = new TreeMap<>();
        compiler.compiled.forEach((type, bytes) -> classes.put(type, bytes.toByteArray()));
        return classes;
    }

    private void run(String name, Map<String, String> sources) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new InvalidInputException(
                    name + ": this Java has no compiler; run with a JDK, or give the code as a jar");
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options = Stream.concat(Stream.of("-classpath", classPath()), OPTIONS.stream())
                .toList();
        Map<JavaFileObject, String> names = new LinkedHashMap<>();
        sources.forEach((fileName, source) -> names.put(sourceFile(fileName, source), fileName));
        try (JavaFileManager files = inMemory(compiler.getStandardFileManager(null, null, UTF_8))) {
            if (!compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, names.keySet())
                    .call()) {
                List<String> errors = errorsIn(diagnostics, source -> names.getOrDefault(source, name));
                throw PolicyFault.refusal(
                        "does not compile",
                        errors.isEmpty()
                                ? List.of(name + ": the compiler gave up; an expression may be too long")
                                : errors);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(name + ": cannot be compiled: " + InputFiles.reason(e), e);
        }
    }

    private static List<String> errorsIn(
            DiagnosticCollector<JavaFileObject> diagnostics, Function<JavaFileObject, String> nameOf) {
        return diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .sorted(Comparator.<Diagnostic<? extends JavaFileObject>, String>comparing(
                                each -> nameOf.apply(each.getSource()))
                        .thenComparingLong(Diagnostic::getLineNumber))
                .map(each -> new Origin(nameOf.apply(each.getSource()), (int) each.getLineNumber()).prefix()
                        + each.getMessage(Locale.ROOT))
                .toList();
    }

    /** The JVM's class path does not name our jars if they are modules, or if a host such as Spark loads them. */
    private static String classPath() {
        Stream<String> ours = Stream.of(Policy.class, SourceCompiler.class).flatMap(type -> locationOf(type).stream());
        return Stream.concat(ours, Stream.of(System.getProperty("java.class.path")))
                .filter(entry -> !entry.isEmpty())
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** By its class file, since a host's loader, such as JPype's, may give a class no code source. */
    private static Optional<String> locationOf(Class<?> type) {
        String file = type.getName().replace('.', '/') + ".class";
        URL resource = type.getResource("/" + file);
        if (resource == null) {
            return Optional.empty();
        }
        String root =
                resource.toString().replaceFirst("^jar:", "").replaceFirst("(!/)?" + Pattern.quote(file) + "$", "");
        try {
            return Optional.of(new File(new URI(root)).toString());
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return Optional.empty();
        }
    }

    private static JavaFileObject sourceFile(String fileName, String source) {
        String baseName = fileName.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[^\\w.-]", "_");
        return new SimpleJavaFileObject(URI.create("memory:///" + baseName), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }

            /** A copy of a policy under another file name should still run. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    private JavaFileManager inMemory(JavaFileManager standard) {
        return new ForwardingJavaFileManager<>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return compiled.computeIfAbsent(className, name -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }
}
