package org.cellcolony.ai.internal.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.cellcolony.ai.internal.CodeLimits;
import org.cellcolony.ai.internal.MemoryLoader;
import org.cellcolony.ai.internal.PolicyFault;
import org.cellcolony.ai.internal.guard.GuardedClasses;
import org.cellcolony.ai.internal.guard.GuardedCopy;
import org.cellcolony.ai.internal.process.ProcessPolicy;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.internal.catalog.BotCommand;
import org.cellcolony.internal.catalog.PolicyCatalog;
import org.cellcolony.policy.Policy;
import org.cellcolony.policy.PolicySpec;
import org.jspecify.annotations.Nullable;

/** A policy's code, compiled and checked once. It makes fresh copies, static fields included. Safe for several threads. */
public final class PolicyCode {
    /** Where a copy's printing goes, and who hears of its steps. Either holds only under the guard, or the first for a process. */
    public record Listeners(
            @Nullable PrintStream output, @Nullable LongConsumer onDecision) {
        public static final Listeners NONE = new Listeners(null, null);
    }

    /** The policies that were made here, for as long as they live. A spec would not tell, since a wrapper may borrow it. */
    private static final Map<Policy, CodeLimits> MADE = Collections.synchronizedMap(new WeakHashMap<>());

    private final PolicySpec whole;
    private final CodeLimits limits;

    /** Empty for a process. */
    private final Optional<UserClass> compiled;

    /** Gives a policy or a provider. */
    private final Function<Listeners, Object> copies;

    /**
     * Takes a spec with its data. Code that cannot be set up fails here, with its true cause, and not once in every run.
     *
     * @throws InvalidInputException if it does not compile, breaches the guard or cannot be set up
     */
    public PolicyCode(PolicySpec whole, CodeLimits limits) {
        this.whole = whole;
        this.limits = limits;
        if (BotCommand.isNamedBy(whole.name())) {
            BotCommand command = BotCommand.of(whole.name(), whole.data());
            copies = listeners -> new ProcessPolicy(command, limits.timeLimit(), listeners.output(), whole);
            compiled = Optional.empty();
            return;
        }
        UserClass user = new UserClass(whole.name(), whole.data(), Policy.class);
        compiled = Optional.of(user);
        copies = limits.budget().isPresent() ? guarded(user, limits.budget().getAsLong()) : plain(user);
    }

    /** The limits of a policy that was made from code, and of no other. */
    public static Optional<CodeLimits> limitsOf(Policy policy) {
        return Optional.ofNullable(MADE.get(policy));
    }

    /** The names that the policies in a jar would have after its path, if it can be read. */
    public static List<String> policiesInJar(byte[] jar) {
        try {
            return ClassFiles.policiesAmong(
                    JarLoader.classesIn(JarCopies.copyOf(jar)).values());
        } catch (IOException damaged) {
            return List.of();
        }
    }

    /** What the guard would refuse in this code. */
    public List<String> breaches() {
        try {
            compiled.ifPresent(PolicyCode::rewrite);
            return List.of();
        } catch (InvalidInputException refusal) {
            return refusal.problems();
        }
    }

    private static Function<Listeners, Object> plain(UserClass user) {
        Supplier<ClassLoader> loaders = loadersOf(user.classes().values(), user::newLoader);
        Supplier<Object> objects = () -> user.instantiate(user.constructorIn(loaders.get()));
        // The trial is handed out first, so that a single run sets the class up once.
        AtomicReference<@Nullable Object> trial = new AtomicReference<>(objects.get());
        return listeners -> Objects.requireNonNullElseGet(trial.getAndSet(null), objects);
    }

    private static Function<Listeners, Object> guarded(UserClass user, long budget) {
        GuardedClasses classes = rewrite(user);
        Supplier<MemoryLoader> loaders = loadersOf(
                classes.inUse().stream()
                        .map(name -> requireNonNull(classes.classes().get(name)))
                        .toList(),
                classes::newLoader);
        Function<Listeners, Object> objects = listeners -> {
            MemoryLoader loader = loaders.get();
            try {
                return new GuardedCopy(classes, budget, listeners.output(), listeners.onDecision())
                        .instantiate(loader, user.constructorIn(loader));
            } catch (PolicyFault fault) {
                throw user.problem(
                        "the class cannot be set up: " + fault, new PolicyFault(fault.reason() + " as it was set up"));
            }
        };
        var unusedTrial =
                objects.apply(new Listeners(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8), null));
        return objects;
    }

    private static GuardedClasses rewrite(UserClass user) {
        user.constructorIn(user.newLoader());
        if (!user.classes().containsKey(user.main()) || MemoryLoader.isReserved(user.main())) {
            throw user.problem(
                    "the guard needs the class to be in the jar itself", new ClassNotFoundException(user.main()));
        }
        try {
            return GuardedClasses.of(user.classes(), user.main());
        } catch (InvalidInputException refusal) {
            throw refusal;
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            throw user.problem("the guard cannot read one of its classes: " + unreadable, unreadable);
        }
    }

    private static <L extends ClassLoader> Supplier<L> loadersOf(Collection<byte[]> classes, Supplier<L> newLoader) {
        if (ClassFiles.needReloading(classes)) {
            return newLoader;
        }
        L shared = newLoader.get();
        return () -> shared;
    }

    /** A fresh policy or provider. */
    public Object newObject() {
        return copies.apply(Listeners.NONE);
    }

    /** A fresh policy, with the parameters of this spec. */
    public Policy newPolicy(PolicySpec wanted, Listeners listeners) {
        if (BotCommand.isNamedBy(whole.name()) && !wanted.parameters().isEmpty()) {
            throw new InvalidInputException(
                    whole.name() + ": a process takes no parameters; put them into its command");
        }
        try {
            Policy policy = PolicyCatalog.fromCode(copies.apply(listeners), wanted.withData(whole.data()));
            MADE.put(policy, limits);
            return policy;
        } catch (PolicyFault fault) {
            throw new InvalidInputException(whole.name() + ": the policy cannot be made: " + fault, fault);
        }
    }
}
