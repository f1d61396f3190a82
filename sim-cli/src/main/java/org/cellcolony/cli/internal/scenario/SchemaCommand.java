package org.cellcolony.cli.internal.scenario;

import org.cellcolony.Scenario;
import picocli.CommandLine.Command;

@Command(name = "schema", description = "Print the JSON Schema of scenario files, for editors.")
public final class SchemaCommand extends PrintingCommand {
    @Override
    String text() {
        return Scenario.jsonSchema();
    }
}
