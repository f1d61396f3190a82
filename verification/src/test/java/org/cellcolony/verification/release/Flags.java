package org.cellcolony.verification.release;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.cellcolony.cli.Main;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What the command on the class path accepts, one fact on each line. */
final class Flags {
    static final String REQUIRED = " is required";

    private Flags() {}

    static Set<String> facts() {
        Set<String> facts = new TreeSet<>();
        add(new CommandLine(Main.class), facts);
        return facts;
    }

    private static void add(CommandLine line, Set<String> facts) {
        String command = line.getCommandSpec().qualifiedName() + ":";
        facts.add(command);
        for (OptionSpec option : line.getCommandSpec().options()) {
            Stream.of(option.names()).forEach(name -> add(command + " " + name, option, facts));
        }
        for (PositionalParamSpec argument : line.getCommandSpec().positionalParameters()) {
            add(command + " argument " + argument.index().min(), argument, facts);
        }
        line.getSubcommands().values().forEach(subcommand -> add(subcommand, facts));
    }

    private static void add(String name, ArgSpec spec, Set<String> facts) {
        facts.add(name + " takes " + spec.arity() + (spec.isMultiValue() ? " and may be repeated" : ""));
        if (spec.required()) {
            facts.add(name + REQUIRED);
        } else if (spec.initialValue() instanceof String initial) {
            facts.add(name + " is by default " + initial);
        }
    }
}
