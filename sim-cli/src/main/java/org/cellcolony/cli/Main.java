package org.cellcolony.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import org.cellcolony.cli.internal.check.CheckPolicyCommand;
import org.cellcolony.cli.internal.output.Failures;
import org.cellcolony.cli.internal.output.ForeignExit;
import org.cellcolony.cli.internal.output.OutOfMemoryExit;
import org.cellcolony.cli.internal.output.TerminalWriter;
import org.cellcolony.cli.internal.run.ResumeCommand;
import org.cellcolony.cli.internal.run.RunCommand;
import org.cellcolony.cli.internal.scenario.SchemaCommand;
import org.cellcolony.cli.internal.scenario.ShowCommand;
import org.cellcolony.cli.internal.scenario.ValidateCommand;
import org.cellcolony.cli.internal.sweep.SweepCommand;
import org.cellcolony.cli.internal.tournament.TournamentCommand;
import org.cellcolony.cli.internal.train.TrainCommand;
import org.cellcolony.cli.internal.tune.TuneCommand;
import org.cellcolony.internal.document.LibraryVersion;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;

/** The entry point of the {@code colony} command. */
@Command(
        name = "colony",
        description = "Simulates colonies of cells that eat, split, starve and fight. One seed gives one result.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        sortSynopsis = false,
        usageHelpAutoWidth = true,
        subcommands = {
            RunCommand.class,
            ResumeCommand.class,
            SweepCommand.class,
            TrainCommand.class,
            TournamentCommand.class,
            TuneCommand.class,
            CheckPolicyCommand.class,
            ValidateCommand.class,
            ShowCommand.class,
            SchemaCommand.class,
            HelpCommand.class
        },
        footer = {"", "Try: colony run classic", "Exit codes: 0 success, 1 a failed run, 2 bad input."})
public final class Main {
    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show the stack trace of an error.")
    boolean verbose;

    private Main() {}

    /** Runs the command and exits with its code. */
    public static void main(String[] args) {
        OutOfMemoryExit.install();
        ForeignExit.install(new TerminalWriter(writerOn(FileDescriptor.err)));
        // What a policy prints must not end up among the results.
        System.setOut(System.err);
        System.exit(execute(args, writerOn(FileDescriptor.out), writerOn(FileDescriptor.err)));
    }

    static int execute(String[] args, PrintWriter out, PrintWriter err) {
        Main main = new Main();
        PrintWriter errors = new TerminalWriter(err);
        CommandLine command = new CommandLine(main)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setExecutionStrategy(Main::run)
                .setParameterExceptionHandler((error, arguments) -> Failures.reportUsage(error, errors))
                .setExecutionExceptionHandler((error, line, parsed) -> Failures.report(error, main.verbose, errors));
        int code;
        try {
            code = command.execute(args);
        } catch (OutOfMemoryError e) {
            code = Failures.report(e, main.verbose, errors);
        }
        if (out.checkError() && code == 0) {
            err.println("colony: the standard output cannot be written");
            code = Failures.FAILED_RUN;
        }
        err.flush();
        return code;
    }

    /** Help may have colours. All else may hold a user's text. */
    private static int run(ParseResult parsed) {
        Integer helpCode = CommandLine.executeHelpRequest(parsed);
        if (helpCode != null) {
            return helpCode;
        }
        CommandLine command = parsed.commandSpec().commandLine();
        command.setOut(new TerminalWriter(command.getOut())).setErr(new TerminalWriter(command.getErr()));
        return new RunLast().execute(parsed);
    }

    /** UTF-8 in every locale. Unlike {@code System.out}, it lets a failed write be noticed. */
    private static PrintWriter writerOn(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"colony " + LibraryVersion.text()};
        }
    }
}
