package org.cellcolony.internal.tiled;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.cellcolony.internal.document.DocumentParser;
import org.cellcolony.internal.document.Node;
import org.cellcolony.internal.document.Origin;
import org.cellcolony.internal.document.Problems;
import org.cellcolony.internal.document.Words;

/** Turns TMX into the nodes that the same map has in Tiled's JSON, so that one reader takes both. */
final class TmxParser {
    private final XMLStreamReader xml;
    private final String source;
    private final int linesSkipped;

    private TmxParser(XMLStreamReader xml, String source, int linesSkipped) {
        this.xml = xml;
        this.source = source;
        this.linesSkipped = linesSkipped;
    }

    static Node parse(String text, String source) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // Older files name a DTD on the web. It is passed over, so nothing is fetched and no entity is defined.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        int start = text.indexOf('<');
        int linesSkipped =
                (int) text.chars().limit(start).filter(c -> c == '\n').count();
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text.substring(start)));
            return new TmxParser(xml, source, linesSkipped).readDocument();
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNumber() + linesSkipped;
            throw Problems.fatal(
                    new Origin(source, line),
                    "",
                    "the XML is damaged or cut off: "
                            + String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", ""));
        }
    }

    private Node readDocument() throws XMLStreamException {
        nextChild();
        if (!xml.getLocalName().equals("map")) {
            throw Problems.fatal(
                    here(),
                    "",
                    "this is XML with the root " + Words.quote(xml.getLocalName())
                            + ", not a Tiled map; give the map's .tmx file");
        }
        Node map = readGroup(1);
        while (xml.hasNext()) {
            xml.next();
        }
        return map;
    }

    /** Reads the map itself, or a group of layers. */
    private Node readGroup(int depth) throws XMLStreamException {
        Origin origin = here();
        if (depth > DocumentParser.MAX_DEPTH) {
            throw Problems.fatal(origin, "", "groups are nested deeper than the limit of " + DocumentParser.MAX_DEPTH);
        }
        Map<String, Node> entries = attributes();
        List<Node> layers = new ArrayList<>();
        List<Node> tilesets = new ArrayList<>();
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "group" -> layers.add(readGroup(depth + 1));
                case "layer" -> layers.add(readLayer());
                case "tileset" -> {
                    tilesets.add(new Node.Mapping(here(), attributes()));
                    skipElement();
                }
                default -> skipElement();
            }
        }
        entries.put("type", Node.of(depth == 1 ? "map" : "group"));
        entries.put("layers", new Node.Sequence(origin, layers));
        entries.put("tilesets", new Node.Sequence(origin, tilesets));
        return new Node.Mapping(origin, entries);
    }

    private Node readLayer() throws XMLStreamException {
        Origin origin = here();
        Map<String, Node> entries = attributes();
        entries.put("type", Node.of("tilelayer"));
        while (nextChild()) {
            if (xml.getLocalName().equals("data")) {
                entries.putAll(readData(true));
            } else {
                skipElement();
            }
        }
        return new Node.Mapping(origin, entries);
    }

    /** Reads a layer's data, or a chunk of it. Tiles that are elements become text with commas. */
    private Map<String, Node> readData(boolean mayHaveChunks) throws XMLStreamException {
        Origin origin = here();
        Map<String, Node> entries = attributes();
        StringBuilder data = new StringBuilder();
        List<Node> chunks = new ArrayList<>();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isCharacters()) {
                data.append(xml.getText());
            } else if (xml.isStartElement()
                    && mayHaveChunks
                    && xml.getLocalName().equals("chunk")) {
                chunks.add(new Node.Mapping(here(), readData(false)));
            } else if (xml.isStartElement()) {
                if (xml.getLocalName().equals("tile")) {
                    data.append(Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0"))
                            .append(',');
                }
                skipElement();
            }
        }
        if (chunks.isEmpty()) {
            entries.put("data", new Node.Scalar(origin, data.toString(), Node.Kind.TEXT));
        } else {
            entries.put("chunks", new Node.Sequence(origin, chunks));
        }
        return entries;
    }

    private Map<String, Node> attributes() {
        Map<String, Node> entries = new LinkedHashMap<>();
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            entries.put(
                    xml.getAttributeLocalName(index),
                    new Node.Scalar(here(), xml.getAttributeValue(index), Node.Kind.TEXT));
        }
        return entries;
    }

    /** Moves to the start of the next child. Returns false at the end of the parent. */
    private boolean nextChild() throws XMLStreamException {
        do {
            xml.next();
        } while (!xml.isStartElement() && !xml.isEndElement());
        return xml.isStartElement();
    }

    private void skipElement() throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            depth += nextChild() ? 1 : -1;
        }
    }

    private Origin here() {
        return new Origin(source, xml.getLocation().getLineNumber() + linesSkipped);
    }
}
