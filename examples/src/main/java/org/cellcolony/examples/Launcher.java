package org.cellcolony.examples;

import java.io.PrintStream;
import java.util.Arrays;
import org.cellcolony.error.InvalidInputException;
import org.cellcolony.examples.game.Game;
import org.cellcolony.examples.studies.Studies;
import org.cellcolony.examples.thinclient.ThinClient;

/** Starts an example by name, for {@code ./example}. */
public final class Launcher {
    private static final String USAGE =
            "Usage: ./example embed | game [SEED] | lookahead [SEED]... | study NAME | sweep DIR | thinclient";
    private static final int USAGE_ERROR = 2;

    private Launcher() {}

    public static void main(String[] args) {
        int status = launch(args, System.err);
        if (status != 0) { // The game's window outlives this method.
            System.exit(status);
        }
    }

    /** Returns the exit status. */
    static int launch(String[] args, PrintStream errors) {
        String name = args.length == 0 ? "" : args[0];
        String[] seeds = Arrays.stream(args).skip(1).toArray(String[]::new);
        boolean areNumbers = Arrays.stream(seeds).allMatch(seed -> seed.matches("\\d{1,15}"));
        if (name.equals("embed") && seeds.length == 0) {
            Embed.main(seeds);
        } else if (name.equals("game") && areNumbers && seeds.length <= 1) {
            Game.main(seeds);
        } else if (name.equals("lookahead") && areNumbers) {
            LookAhead.main(seeds);
        } else if (name.equals("study")) {
            return study(seeds, errors);
        } else if (name.equals("sweep") && args.length == 2) {
            SweepFromJava.main(new String[] {args[1]});
        } else if (name.equals("thinclient") && seeds.length == 0) {
            ThinClient.main(seeds);
        } else {
            errors.println(USAGE);
            return USAGE_ERROR;
        }
        return 0;
    }

    private static int study(String[] names, PrintStream errors) {
        if (names.length != 1 || !Studies.names().contains(names[0])) {
            errors.println("Usage: ./example study " + String.join(" | ", Studies.names()));
            return USAGE_ERROR;
        }
        try {
            Studies.main(names);
            return 0;
        } catch (InvalidInputException e) {
            errors.println("example: " + e.getMessage());
            return USAGE_ERROR;
        }
    }
}
