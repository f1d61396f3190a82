package org.cellcolony.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** One tab of headless Chromium, driven by the DevTools protocol over pipes. Its input is that of a real user. */
public final class Browser implements AutoCloseable {
    private static final JsonMapper JSON = new JsonMapper();

    /** Chromium reads the protocol from descriptor 3 and answers on 4, which Java cannot hand to a child. */
    private static final String WITH_PIPES = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null";

    /** Only ends a hang; no test depends on how long anything takes. */
    private static final int GIVE_UP_MINUTES = 10;

    private static final int MOST_TABS = 200;
    private static final Map<String, Integer> KEY_CODES = Map.of(
            "Tab",
            9,
            "Enter",
            13,
            "Escape",
            27,
            " ",
            32,
            "End",
            35,
            "Home",
            36,
            "ArrowLeft",
            37,
            "ArrowUp",
            38,
            "ArrowRight",
            39,
            "ArrowDown",
            40);

    private final Process process;
    private final InputStream replies;
    private final List<JsonNode> events = new ArrayList<>();
    private String tab = "";
    private int lastId;
    private boolean hasTouch;

    public Browser(Path executable, Path profile) throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", WITH_PIPES, executable.toString()));
        command.addAll(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--remote-debugging-pipe",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add("about:blank");
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        replies = new BufferedInputStream(process.getInputStream());
        CompletableFuture.delayedExecutor(GIVE_UP_MINUTES, TimeUnit.MINUTES).execute(process::destroyForcibly);
        attachToNewTab();
    }

    public static Optional<Path> find() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public void open(Path page) {
        navigate(page.toUri().toString());
    }

    /** Loads the page anew even if only the fragment differs from that of the open one. */
    public void open(Path page, String fragment) {
        navigate("about:blank");
        navigate(page.toUri() + fragment);
    }

    private void navigate(String url) {
        events.clear();
        send("Page.navigate", Map.of("url", url));
        while (eventsOf("Page.loadEventFired").findAny().isEmpty()) {
            events.add(read());
        }
    }

    /** A window with a mouse. */
    public void resize(int width, int height, int pixelRatio) {
        emulate(width, height, pixelRatio, false);
    }

    /** Call it before a page is opened. */
    public void use(Screen screen) {
        emulate(screen.width, screen.height, screen.hasTouch ? 2 : 1, screen.hasTouch);
    }

    private void emulate(int width, int height, int pixelRatio, boolean isPhone) {
        hasTouch = isPhone;
        send(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", pixelRatio, "mobile", isPhone));
        send("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
    }

    /** The value of a JavaScript expression, or what its promise resolves to. */
    public JsonNode evaluate(String expression) {
        JsonNode reply =
                send("Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true, "returnByValue", true));
        assertThat(reply.has("exceptionDetails"))
                .as("%s: %s", expression, reply)
                .isFalse();
        return reply.at("/result/value");
    }

    /** A tap, on a phone. */
    public void click(double x, double y) {
        if (hasTouch) {
            touch("touchStart", List.of(Map.of("x", x, "y", y)));
            touch("touchEnd", List.of());
        } else {
            drag(x, y, x, y);
        }
    }

    /** Scrolls an element into view, and gives its {@code x}, {@code y}, {@code width} and {@code height} there. */
    public JsonNode reveal(String selector) {
        return evaluate("""
                (async () => {
                  const element = document.querySelector(%s);
                  element.scrollIntoView({ block: 'center', inline: 'center' });
                  await new Promise(requestAnimationFrame);
                  await new Promise(requestAnimationFrame);
                  return element.getBoundingClientRect().toJSON();
                })()""".formatted(JSON.writeValueAsString(selector)));
    }

    /** Clicks or taps the middle of an element. */
    public void click(String selector) {
        JsonNode box = reveal(selector);
        click(
                box.get("x").asDouble() + box.get("width").asDouble() / 2,
                box.get("y").asDouble() + box.get("height").asDouble() / 2);
    }

    /** Moves a finger over the screen, and holds it still before it lifts, so that the page does not glide on. */
    public void swipe(double fromX, double fromY, double toX, double toY) {
        int steps = 8;
        touch("touchStart", List.of(Map.of("x", fromX, "y", fromY)));
        for (int step = 1; step <= steps + 3; step++) {
            double part = Math.min(1, (double) step / steps);
            touch("touchMove", List.of(Map.of("x", fromX + part * (toX - fromX), "y", fromY + part * (toY - fromY))));
        }
        touch("touchEnd", List.of());
    }

    public void drag(double fromX, double fromY, double toX, double toY) {
        send("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", fromX, "y", fromY));
        mouse("mousePressed", fromX, fromY);
        mouse("mouseMoved", toX, toY);
        mouse("mouseReleased", toX, toY);
    }

    public void wheel(double x, double y, double pixels) {
        send("Input.dispatchMouseEvent", Map.of("type", "mouseWheel", "x", x, "y", y, "deltaX", 0, "deltaY", pixels));
    }

    /** Takes a value of {@code KeyboardEvent.key}. The browser acts on it too, as by moving the focus or pressing a button. */
    public void press(String key) {
        int code = KEY_CODES.getOrDefault(key, 0);
        String text = key.equals("Enter") ? "\r" : key.length() == 1 ? key : "";
        send(
                "Input.dispatchKeyEvent",
                Map.of("type", "keyDown", "key", key, "windowsVirtualKeyCode", code, "text", text));
        send("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", key, "windowsVirtualKeyCode", code));
    }

    /** Presses Tab until an element has the focus, and fails if none gets it. */
    public void tabTo(String selector) {
        String hasFocus = "document.activeElement.matches(" + JSON.writeValueAsString(selector) + ")";
        for (int presses = 0; !evaluate(hasFocus).asBoolean(); presses++) {
            assertThat(presses).as("Tab never reaches %s", selector).isLessThan(MOST_TABS);
            press("Tab");
        }
    }

    /** The page's uncaught exceptions, and what the browser refused it or failed to load. */
    public List<JsonNode> errors() {
        Stream<JsonNode> logged = eventsOf("Log.entryAdded")
                .filter(entry -> entry.at("/entry/level").asString().equals("error"));
        return Stream.concat(eventsOf("Runtime.exceptionThrown"), logged).toList();
    }

    /** Each address that has been asked for since the page was opened, its own included. */
    public List<String> requests() {
        return eventsOf("Network.requestWillBeSent")
                .map(request -> request.at("/request/url").asString())
                .filter(url -> !url.startsWith("data:"))
                .toList();
    }

    public JsonNode send(String method, Map<String, ?> parameters) {
        ObjectNode request = JSON.valueToTree(Map.of("id", ++lastId, "method", method, "params", parameters));
        if (!tab.isEmpty()) {
            request.put("sessionId", tab);
        }
        write(request);
        JsonNode reply = read();
        while (reply.path("id").asInt(0) != lastId) {
            events.add(reply);
            reply = read();
        }
        assertThat(reply.has("error")).as("%s: %s", method, reply).isFalse();
        return reply.get("result");
    }

    /** Ends every process of the browser, since they write to the profile while they live. */
    @Override
    public void close() throws IOException {
        write(JSON.valueToTree(Map.of("id", ++lastId, "method", "Browser.close")));
        List<ProcessHandle> children = process.descendants().toList();
        process.onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
        replies.close();
    }

    private void attachToNewTab() {
        JsonNode target = send("Target.createTarget", Map.of("url", "about:blank"));
        tab = send("Target.attachToTarget", Map.of("targetId", target.get("targetId"), "flatten", true))
                .get("sessionId")
                .asString();
        Stream.of("Page", "Runtime", "Log", "Network").forEach(domain -> send(domain + ".enable", Map.of()));
    }

    private void mouse(String type, double x, double y) {
        send("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
    }

    private void touch(String type, List<Map<String, Double>> points) {
        send("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
        evaluate("new Promise(requestAnimationFrame)");
    }

    private Stream<JsonNode> eventsOf(String method) {
        return events.stream()
                .filter(event -> event.path("method").asString("").equals(method))
                .map(event -> event.get("params"));
    }

    private void write(JsonNode message) {
        try {
            process.getOutputStream().write((message + "\0").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonNode read() {
        try {
            ByteArrayOutputStream message = new ByteArrayOutputStream();
            for (int next = replies.read(); next != 0; next = replies.read()) {
                if (next < 0) {
                    throw new IOException("Chromium ended before it answered");
                }
                message.write(next);
            }
            return JSON.readTree(message.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
