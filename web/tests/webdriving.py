"""A helper that uses the page through WebDriver, in the browsers that Playwright can't drive as they are installed."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

TIMEOUT_SECONDS = 120
POLL_SECONDS = 0.05
LAST_BYTES_BY_SUFFIX = {".pdf": b"%%EOF\n", ".ics": b"END:VCALENDAR\r\n"}


class DriverVisit:
    """The site that `host` serves, in the browser of a Selenium driver, which downloads into the folder `downloads`."""

    def __init__(self, driver, host, downloads):
        self.driver, self.host, self.downloads = driver, host, downloads

    def until(self, condition):
        """Wait until the function `condition` returns something true, and return that."""
        wait = WebDriverWait(self.driver, TIMEOUT_SECONDS, POLL_SECONDS, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def find_all(self, selector):
        """Return the elements that a CSS selector finds at the moment."""
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        """Wait for the first element that a CSS selector finds, and return it."""
        return self.until(lambda: self.find_all(selector))[0]

    def wait_for_text(self, selector, words):
        """Wait until the first element that a CSS selector finds contains these words."""
        self.until(lambda: words in self.find(selector).get_property("textContent"))

    def reach(self, element):
        """Open any fold that the element is in, scroll to it, and return it."""
        script = """arguments[0].closest("details")?.setAttribute("open", "");
            arguments[0].scrollIntoView({ block: "center", behavior: "instant" });"""
        self.driver.execute_script(script, element)
        return element

    def reload(self):
        """Reload the page as a person would. The driver's own command bypasses the service worker in Firefox."""
        self.driver.execute_script("window.isOldPage = true; location.reload();")
        self.until(lambda: self.driver.execute_script("return !window.isOldPage && document.readyState === 'complete'"))

    def go_to(self, step):
        """Go to "invite", "print" or "play" by its link in the navigation."""
        self.find(f"nav.steps a[href='#{step}']").click()
        self.find(f"main.step-{step}")

    def type(self, field, text):
        """Click the field with this id and type, and return the field's value."""
        box = self.reach(self.find(f"#field-{field}"))
        box.click()
        self.driver.switch_to.active_element.send_keys(text)
        return box.get_property("value")

    def click(self, name):
        """Wait until the button with exactly this text is enabled, and click it."""
        path = f"//button[normalize-space()='{name}' and not(ancestor-or-self::*[@disabled])]"
        self.reach(self.until(lambda: self.driver.find_elements("xpath", path))[0]).click()

    def take_download(self, name):
        """Wait until a file of this name has been downloaded whole. Delete it, and return its bytes."""
        file = self.downloads / name
        self.until(lambda: file.exists() and file.read_bytes().endswith(LAST_BYTES_BY_SUFFIX[file.suffix]))
        data = file.read_bytes()
        file.unlink()
        return data

    def download_kit(self, name, button="Download PDF"):
        """Wait for the kit, click the button, and return the file of this name that it downloads."""
        self.find("#kit:not(.working)")
        self.click(button)
        return self.take_download(name)

    def close_notice(self):
        """Wait for a notice, close it, and return its text."""
        text = self.find(".notice p").text
        self.find(".notice .close").click()
        return text
