package org.cellcolony.internal.document;

import java.io.Reader;
import java.io.StringReader;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.NodeEvent;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.IOContext;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

/**
 * Jackson's YAML parser, made to tell the anchor of every value. The stock one drops anchors on scalars and reads an
 * alias as text, and the replaying one cannot tell a merged key from a duplicate.
 */
final class AnchorAwareYaml extends YAMLFactory {
    private static final long serialVersionUID = 1;

    /** The scanner copies its whole window at each refill, so a small buffer makes a long line quadratic. */
    private static final int LARGEST_BUFFER = 1 << 18;

    private final int bufferSize;

    private AnchorAwareYaml(int bufferSize) {
        this.bufferSize = bufferSize;
    }

    static JsonParser parser(String text) {
        return new AnchorAwareYaml(Math.min(text.length() + 2, LARGEST_BUFFER))
                .createParser(ObjectReadContext.empty(), new StringReader(text));
    }

    /** The anchor that the current token defines, if any. */
    static Optional<String> anchor(JsonParser parser) {
        return parser instanceof Parser yaml && !yaml.isCurrentAlias() ? yaml.anchor() : Optional.empty();
    }

    static boolean isAlias(JsonParser parser) {
        return parser instanceof Parser yaml && yaml.isCurrentAlias();
    }

    @Override
    protected YAMLParser _createParser(ObjectReadContext readContext, IOContext io, Reader reader) {
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(bufferSize)
                .build();
        return new Parser(readContext, io, settings, reader);
    }

    private static final class Parser extends YAMLParser {
        Parser(ObjectReadContext readContext, IOContext io, LoadSettings settings, Reader reader) {
            super(
                    readContext,
                    io,
                    io.bufferRecycler(),
                    0,
                    YAMLReadFeature.EMPTY_STRING_AS_NULL.getMask(),
                    settings,
                    reader);
        }

        Optional<String> anchor() {
            return _lastEvent instanceof NodeEvent event ? event.getAnchor().map(Anchor::getValue) : Optional.empty();
        }
    }
}
