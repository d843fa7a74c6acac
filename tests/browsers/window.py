"""The site in a WebDriver browser, worked with real keys and the clipboard."""

from tests.browsers.webdriver import until
from tilewise import Board

_KEYS = {"left": "\ue012", "up": "\ue013", "right": "\ue014", "down": "\ue015"}
_KEYS |= {"ctrl": "\ue009", "enter": "\ue007"}
_NOTE_ERRORS = """
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""
_SHOWN = "[...document.querySelectorAll(arguments[0])].filter((e) => e.getClientRects().length)"


class Window:
    def __init__(self, send, url):
        self.send, self.url = send, url

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def go(self, address=""):
        self.leave()
        self.send("Navigate", url=self.url + address)
        return self._ready()

    def reload(self):
        self._check()
        self.send("Refresh")
        return self._ready()

    def leave(self):
        self._check()
        self.send("Navigate", url="about:blank")

    def _ready(self):
        self.wait_for("html[data-ready=all]")
        self.run(_NOTE_ERRORS)
        return self

    def _check(self):
        assert self.run("return window.faults?.splice(0) ?? []") == []

    def texts(self, selector):
        """The text of each element that matches and is shown."""
        return self.run(f"return {_SHOWN}.map((element) => element.textContent)", selector)

    def until(self, attempt):
        return until(attempt, lambda: self.run("return [window.faults, document.body.innerText]"))

    def wait_for(self, selector, text=""):
        self.until(lambda: any(text in found for found in self.texts(selector)))

    def board(self):
        return Board(int(text or 0) for text in self.texts("#board [role=gridcell]"))

    def press(self, *keys):
        """Directions by their names, letters, and chords such as ctrl+v."""
        actions = []
        for chord in keys:
            held = [_KEYS.get(key, key) for key in chord.split("+")]
            actions += [{"type": "keyDown", "value": key} for key in held]
            actions += [{"type": "keyUp", "value": key} for key in reversed(held)]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def focus(self, selector):
        self.wait_for(selector)
        self.run(f"{_SHOWN}[0].focus()", selector)

    def activate(self, selector):
        """By the keyboard, which cannot miss what is still sliding into place."""
        self.focus(selector)
        self.press("enter")

    def paste(self, text, selector):
        """Cut `text` from a box that is there only for that, and paste it at `selector`."""
        add_box = """
            const box = document.body.appendChild(document.createElement("textarea"));
            Object.assign(box, {id: "source", value: arguments[0]}).focus();
            box.select();"""
        self.run(add_box, text)
        self.press("ctrl+x")
        self.until(lambda: self.run("return !document.querySelector('#source').value"))
        self.run("document.querySelector('#source').remove()")
        self.focus(selector)
        self.press("ctrl+v")
