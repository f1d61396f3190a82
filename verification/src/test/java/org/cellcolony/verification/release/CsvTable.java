package org.cellcolony.verification.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a table as its users do: by the names of its columns. */
final class CsvTable {
    private CsvTable() {}

    static List<Map<String, String>> read(Path file) throws IOException {
        try (CSVParser rows = CSVParser.parse(
                file, UTF_8, CSVFormat.RFC4180.builder().setHeader().get())) {
            return rows.stream().map(CSVRecord::toMap).toList();
        }
    }
}
