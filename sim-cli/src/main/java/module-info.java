// The colony command and the replay page.
open module org.cellcolony.cli {
    requires transitive org.cellcolony.sweep;
    requires static org.jspecify;
    requires static java.desktop;
    requires info.picocli;
    requires java.management;
    requires me.tongfei.progressbar;
    requires tools.jackson.databind;

    exports org.cellcolony.cli;
    exports org.cellcolony.cli.replay;
}
