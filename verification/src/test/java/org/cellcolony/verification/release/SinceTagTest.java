package org.cellcolony.verification.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SinceTagTest {
    private static final List<String> MODULES = List.of("sim-core", "sim-ai", "sim-sweep", "sim-cli", "sim-spark");

    @Test
    void whatIsNewSinceTheLastReleaseSaysSo(@TempDir Path folder) throws Exception {
        List<Release> releases = Release.all();
        Path newest = releases.get(releases.size() - 1).apiJar();
        Set<String> tagged = new HashSet<>();
        List<String> added = ApiChanges.between(newest, ApiJar.write(folder.resolve("api.jar")))
                .additions();
        for (String name : added) {
            tagged.addAll(taggedIn(name.replaceFirst("[$#].*", "")));
        }

        assertThat(added.stream().filter(name -> !tagged.contains(name)))
                .as("new, and without @since " + System.getProperty("project.version"))
                .isEmpty();
    }

    /** What has the tag in a top-level class, named as in {@link ApiChanges#additions}. */
    private static Set<String> taggedIn(String className) throws IOException {
        Path source = MODULES.stream()
                .map(module -> Path.of("..", module, "src/main/java", className.replace('.', '/') + ".java"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task =
                    (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(source));
            CompilationUnitTree unit = task.parse().iterator().next();
            Set<String> tagged = new HashSet<>();
            collect(className, TreePath.getPath(unit, unit.getTypeDecls().get(0)), Trees.instance(task), tagged);
            return tagged;
        }
    }

    private static void collect(String name, TreePath path, Trees trees, Set<String> tagged) {
        if (String.valueOf(trees.getDocComment(path)).contains("@since " + System.getProperty("project.version"))) {
            tagged.add(name);
        }
        for (Tree member : path.getLeaf() instanceof ClassTree type ? type.getMembers() : List.<Tree>of()) {
            collect(name + suffixOf(member), new TreePath(path, member), trees, tagged);
        }
    }

    private static String suffixOf(Tree member) {
        if (member instanceof MethodTree method) {
            return "#" + method.getName() + "/" + method.getParameters().size();
        }
        if (member instanceof VariableTree field) {
            return "#" + field.getName();
        }
        return member instanceof ClassTree type ? "$" + type.getSimpleName() : "#";
    }
}
