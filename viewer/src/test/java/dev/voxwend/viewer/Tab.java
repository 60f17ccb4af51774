package dev.voxwend.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** An open page, worked by real pointer and key events. Closing it asserts that it was quiet and stayed offline. */
final class Tab implements AutoCloseable {
    static final String WALL = "r == 163 && g == 174 && b == 192";

    final Page page;
    private final Path file;
    private final List<String> complaints = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();

    Tab(Page page, Path file, boolean webGl) {
        this.page = page;
        this.file = file;
        page.setDefaultTimeout(60_000);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            // The graphics driver warns of every picture that a test reads back.
            if (!message.text().contains("GPU stall")) {
                complaints.add(message.text());
            }
        });
        page.onRequest(request -> requests.add(request.url()));
        if (!webGl) {
            page.addInitScript("""
                    const real = HTMLCanvasElement.prototype.getContext;
                    HTMLCanvasElement.prototype.getContext = function (kind) {
                      return kind === "2d" ? real.call(this, kind) : null;
                    };""");
        }
        page.navigate(file.toUri().toString());
        page.waitForCondition(() -> !complaints.isEmpty() || page.getAttribute("body", "data-ready") != null);
        assertThat(complaints).isEmpty();
        settle();
    }

    String text(String selector) {
        return page.innerText(selector).strip().replaceAll("\\s+", " ");
    }

    double number(String script) {
        return ((Number) page.evaluate(script)).doubleValue();
    }

    void press(String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
    }

    /** Presses keys in the level view, and returns what it then says of its cell. */
    String read(String... keys) {
        page.focus("#slice");
        press(keys);
        return text("#readout");
    }

    /** Goes to the next case, which has this verdict. */
    void next(String verdict) {
        press("n");
        awaitText("verdict", verdict);
    }

    /** Returns, for each colour in a group of the legend, a test that a pixel has it. */
    List<String> swatches(String group) {
        return page.locator("#legend " + group + " i").all().stream()
                .map(swatch -> (String) swatch.evaluate("""
                        swatch => {
                          const pen = new OffscreenCanvas(1, 1).getContext("2d");
                          pen.fillStyle = getComputedStyle(swatch).backgroundColor;
                          pen.fillRect(0, 0, 1, 1);
                          const [r, g, b] = pen.getImageData(0, 0, 1, 1).data;
                          return `Math.hypot(r - ${r}, g - ${g}, b - ${b}) < 3`;
                        }"""))
                .toList();
    }

    void awaitText(String id, String text) {
        page.waitForFunction("([id, text]) => document.getElementById(id).innerText === text", List.of(id, text));
    }

    /** Drags across the middle of an element, between two fractions of its width. */
    void drag(String selector, double from, double to) {
        BoundingBox box = page.locator(selector).boundingBox();
        page.mouse().move(box.x + from * box.width, box.y + box.height / 2);
        page.mouse().down();
        page.mouse().move(box.x + to * box.width, box.y + box.height / 2);
        page.mouse().up();
    }

    /** Moves fingers, each given as x and y from the element's middle and then as far as it goes along both. */
    void touch(String selector, int[]... fingers) {
        BoundingBox box = page.locator(selector).boundingBox();
        // Playwright's own touch screen can only tap.
        CDPSession screen = page.context().newCDPSession(page);
        int moves = 4;
        for (int move = 0; move <= moves + 1; move++) {
            double share = (double) move / moves;
            List<Map<String, Number>> points = IntStream.range(0, move > moves ? 0 : fingers.length)
                    .mapToObj(i -> Map.<String, Number>of(
                            "id", i,
                            "x", box.x + box.width / 2 + fingers[i][0] + share * fingers[i][2],
                            "y", box.y + box.height / 2 + fingers[i][1] + share * fingers[i][3]))
                    .toList();
            if (move > moves) {
                // A finger that lifts while it moves starts a fling, and the browser spends the next tap on stopping
                // it.
                page.waitForTimeout(200);
            }
            String type = move == 0 ? "touchStart" : move > moves ? "touchEnd" : "touchMove";
            screen.send(
                    "Input.dispatchTouchEvent",
                    new Gson()
                            .toJsonTree(Map.of("type", type, "touchPoints", points))
                            .getAsJsonObject());
        }
        screen.detach();
        settle();
    }

    /** Returns a hash of what a canvas shows. */
    int picture(String id) {
        settle();
        return page.evaluate("id => document.getElementById(id).toDataURL()", id)
                .hashCode();
    }

    /** Counts a canvas's pixels whose r, g, b, x and y pass a test in JavaScript. */
    int pixels(String id, String test) {
        settle();
        return (int) number("""
                () => {
                  const canvas = document.getElementById("%s");
                  const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
                  pen.drawImage(canvas, 0, 0);
                  const { data, width, height } = pen.getImageData(0, 0, canvas.width, canvas.height);
                  let count = 0;
                  for (let i = 0; i < data.length; i += 4) {
                    const r = data[i], g = data[i + 1], b = data[i + 2], x = (i / 4) %% width, y = i / 4 / width;
                    if (data[i + 3] === 255 && (%s)) count++;
                  }
                  return count;
                }""".formatted(id, test));
    }

    /** Counts a canvas's pixels in the strong orange that only the route has. */
    int routePixels(String id) {
        return pixels(id, "r > 150 && b < 20");
    }

    private void settle() {
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    @Override
    public void close() {
        page.context().close();
        assertThat(complaints).isEmpty();
        assertThat(requests)
                .filteredOn(address -> !address.startsWith("data:"))
                .allMatch(address -> address.startsWith(file.toUri().toString()));
    }
}
