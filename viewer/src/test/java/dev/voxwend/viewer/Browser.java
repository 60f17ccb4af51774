package dev.voxwend.viewer;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import dev.voxwend.format.Problem;
import dev.voxwend.search.Solvers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The system's Chromium, or with {@code -Dvoxwend.browser=firefox-esr} its Firefox, driven by Playwright on the system's
 * Node.js. Nothing is downloaded. All the tests share one browser, which starts when the first needs it.
 */
final class Browser {
    private static final String PROGRAM = System.getProperty("voxwend.browser", "chromium");
    private static final boolean IS_FIREFOX = PROGRAM.startsWith("firefox");
    private static com.microsoft.playwright.Browser running;

    private Browser() {}

    static Viewer page(Problem... problems) {
        Viewer page = new Viewer("test");
        Stream.of(problems).map(Scene::of).forEach(page::add);
        return page;
    }

    static Viewer page(Scene scene, String... solvers) {
        return new Viewer("test", Solvers.load(), solvers.length == 0 ? List.of("auto") : List.of(solvers)).add(scene);
    }

    static Tab desktop(Viewer page) throws IOException {
        return open(page, new NewContextOptions().setViewportSize(900, 700), true);
    }

    /** Drawing in 3D takes most of a test's time, so a test that does not look at it does without. */
    static Tab withoutWebGl(Viewer page) throws IOException {
        return open(page, new NewContextOptions().setViewportSize(900, 700), false);
    }

    static Tab phone(Viewer page, int width, int height) throws IOException {
        assumeTrue(!IS_FIREFOX, "only Chromium can act a touch screen");
        return open(
                page,
                new NewContextOptions()
                        .setViewportSize(width, height)
                        .setIsMobile(true)
                        .setHasTouch(true),
                true);
    }

    private static Tab open(Viewer page, NewContextOptions device, boolean webGl) throws IOException {
        Path file = Files.writeString(Files.createTempFile("page", ".html"), page.html());
        file.toFile().deleteOnExit();
        return new Tab(browser().newContext(device).newPage(), file, webGl);
    }

    private static synchronized com.microsoft.playwright.Browser browser() {
        if (running == null) {
            LaunchOptions options = new LaunchOptions().setExecutablePath(onPath(PROGRAM));
            // Playwright and its browser end by themselves when the JVM closes their pipe.
            Playwright playwright = Playwright.create(new Playwright.CreateOptions()
                    .setEnv(Map.of(
                            "PLAYWRIGHT_NODEJS_PATH",
                            onPath("node").toString(),
                            "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                            "1")));
            running = IS_FIREFOX
                    ? playwright
                            .firefox()
                            .launch(options.setChannel("moz-firefox").setHeadless(System.getenv("DISPLAY") == null))
                    : playwright
                            .chromium()
                            .launch(options.setArgs(List.of(
                                    "--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader")));
        }
        return running;
    }

    private static Path onPath(String name) {
        Optional<Path> program = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        if (program.isEmpty()) {
            System.err.println("Skipping a test of the viewer's page: there is no " + name + " on the PATH");
        }
        assumeTrue(program.isPresent());
        return program.get();
    }
}
