package dev.paramine.cli;

import static dev.paramine.cli.Served.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.AddHasCdp;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.chromium.ChromiumDriverCommandExecutor;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteExecuteMethod;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The Chromium that is installed, headless. Each step waits until the page is ready for it. */
final class Browser implements AutoCloseable {
  static final int PHONE_WIDTH = 360;

  private final RemoteWebDriver driver;

  private Browser(File chromium, File chromedriver, Path profile) {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium)
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=1300,900",
                "--user-data-dir=" + profile);
    // Chromium's sandbox does not start as root.
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "SEVERE"));
    ChromeDriverService service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(chromedriver)
            .withTimeout(Deployment.PATIENCE)
            .build();
    // Selenium's ChromeDriver class would need the manager that downloads browsers.
    driver =
        new RemoteWebDriver(
            new ChromiumDriverCommandExecutor(service, new AddHasCdp().getAdditionalCommands()),
            options);
  }

  static Browser openOrSkip(Path profile) {
    Optional<File> chromium = onPath("chromium");
    Optional<File> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      String reason =
          "Skipped the explorer's browser test: it needs chromium and chromedriver on the PATH.";
      // Maven counts skipped tests, but does not say why.
      System.err.println(reason);
      Assumptions.abort(reason);
    }
    return new Browser(chromium.orElseThrow(), chromedriver.orElseThrow(), profile);
  }

  private static Optional<File> onPath(String name) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> new File(folder, name))
        .filter(File::canExecute)
        .findFirst();
  }

  void visit(URI page) {
    driver.get(page.toString());
  }

  /** Waits for a visible element whose text starts in one of these ways. */
  void sees(String selector, String... starts) throws InterruptedException {
    eventually(
        () ->
            assertThat(
                    (List<?>)
                        script(
                            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent)",
                            selector))
                .as(selector)
                .anyMatch(text -> Stream.of(starts).anyMatch(text.toString()::startsWith)));
  }

  void click(String selector) throws InterruptedException {
    use(selector, WebElement::click);
  }

  void type(String selector, String keys) throws InterruptedException {
    use(selector, element -> element.sendKeys(keys));
  }

  private void use(String selector, Consumer<WebElement> action) throws InterruptedException {
    eventually(
        () -> {
          try {
            action.accept(driver.findElement(By.cssSelector(selector)));
          } catch (NoSuchElementException
              | ElementNotInteractableException
              | StaleElementReferenceException e) {
            throw new AssertionError(selector + " cannot be used", e);
          }
        });
  }

  /** Sends keys to whatever has the focus. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  Object script(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  void becomeDarkPhone() {
    HasCdp devTools =
        new AddHasCdp()
            .getImplementation(driver.getCapabilities(), new RemoteExecuteMethod(driver));
    devTools.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", PHONE_WIDTH, "height", 740, "deviceScaleFactor", 1, "mobile", true));
    devTools.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
  }

  /** The console's errors since the last call. They include whatever the page's policy blocked. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
