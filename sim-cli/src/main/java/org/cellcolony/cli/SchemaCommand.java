package org.cellcolony.cli;

import org.cellcolony.Scenario;
import picocli.CommandLine.Command;

@Command(name = "schema", description = "Print the JSON Schema of scenario files, for editors.")
final class SchemaCommand extends PrintingCommand {
    @Override
    String text() {
        return Scenario.jsonSchema();
    }
}
