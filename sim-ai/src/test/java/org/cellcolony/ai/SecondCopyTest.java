package org.cellcolony.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.cellcolony.Scenario;
import org.cellcolony.World;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicyProvider;
import org.cellcolony.policy.PolicySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The lookup of policies where a host, such as an application server, has more than one class loader. */
class SecondCopyTest {
    @TempDir
    Path folder;

    public static final class Game implements Callable<String> {
        @Override
        public String call() {
            Scenario scenario = Scenario.parse("""
                    world: {width: 300, height: 300}
                    colonies: [{name: red, policy: random, cells: [{x: 150, y: 150}]}]""");
            try (World world = World.of(scenario)) {
                world.advance(2);
                return world.snapshot().restore().hash();
            }
        }
    }

    public static final class Sitter implements PolicyProvider {
        @Override
        public String name() {
            return "sitter";
        }

        @Override
        public Policy create(PolicySpec spec) {
            return (cell, next) -> next.idle();
        }
    }

    @Test
    void eachCopyPlaysWithTheOtherAsItsContext() throws Exception {
        String hash = new Game().call();
        try (URLClassLoader second = secondCopy()) {
            Callable<?> itsGame = (Callable<?>)
                    second.loadClass(Game.class.getName()).getConstructor().newInstance();

            assertThat(second.loadClass(World.class.getName())).isNotSameAs(World.class);
            assertThat(inContext(second, new Game())).isEqualTo(hash);
            assertThat(inContext(getClass().getClassLoader(), itsGame)).isEqualTo(hash);
        }
    }

    @Test
    void aPolicyThatOnlyTheOtherCopyHasIsRefusedByItsCause() throws Exception {
        list(Sitter.class.getName());
        try (URLClassLoader second = secondCopy()) {
            assertThatThrownBy(() ->
                            inContext(second, () -> PolicyLoader.withoutCode().load("sitter")))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContainingAll("no policy 'sitter'", "another copy of this library");
        }
    }

    @Test
    void aPlugInOfTheContextIsFoundEvenAfterABrokenOne() throws Exception {
        list("com.acme.Missing", Sitter.class.getName());
        try (URLClassLoader plugIns = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            PolicyLoader loader = inContext(plugIns, PolicyLoader::withoutCode);

            assertThat(loader.load("sitter").spec()).contains(PolicySpec.of("sitter"));
            assertThatThrownBy(() -> loader.load("missing"))
                    .hasMessageContainingAll("1 provider is broken", "com.acme.Missing not found");
        }
    }

    private void list(String... providers) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.write(services.resolve(PolicyProvider.class.getName()), List.of(providers));
    }

    private URLClassLoader secondCopy() throws IOException {
        List<URL> entries = new ArrayList<>(List.of(folder.toUri().toURL()));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            entries.add(Path.of(entry).toUri().toURL());
        }
        return new URLClassLoader(entries.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    private static <T> T inContext(ClassLoader context, Callable<T> work) throws Exception {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(context);
        try {
            return work.call();
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
