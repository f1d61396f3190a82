/** The world, its rules, collisions and scenarios. Open, as each of the library's modules reads the others' resources. */
@SuppressWarnings("module") // The modules that share our internal packages are built later.
open module org.cellcolony {
    requires static org.jspecify;
    requires java.xml;
    requires jbox2d.library;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;

    exports org.cellcolony;
    exports org.cellcolony.error;
    exports org.cellcolony.event;
    exports org.cellcolony.order;
    exports org.cellcolony.policy;
    exports org.cellcolony.rules;
    exports org.cellcolony.internal.catalog to
            org.cellcolony.ai,
            org.cellcolony.sweep,
            org.cellcolony.cli;
    exports org.cellcolony.internal.document to
            org.cellcolony.ai,
            org.cellcolony.sweep,
            org.cellcolony.cli;

    uses org.cellcolony.Measure;
    uses org.cellcolony.Rule;
    uses org.cellcolony.policy.PolicyProvider;
}
