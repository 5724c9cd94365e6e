"""The time from a press of the clicker until the move is laid out, and until it is drawn."""

from statistics import median

from tools.bench.report import report
from tools.harness.browser import FIRST_NAMES, open_browser
from tools.harness.serving import cardtable

PRESSES, MOST = 30, 50
CLASS = f"/deal?n=1&decks=2&players={FIRST_NAMES}"
# Each table, and the network's delay in milliseconds.
TABLES = {
    "Bob and Sue": ("/deal?n=3", 0),
    "a class of 30": (CLASS, 0),
    "Bob and Sue on a 300 ms network": ("/deal?n=3", 300),
}
# It gives two times. The second comes from a dot that is put into the same frame as the move, since
# the browser reports when an element with `elementtiming` reaches the screen.
STOPWATCH = """() => { window.times = new Promise((done) => {
    addEventListener("keydown", ({ timeStamp }) => {
        new MutationObserver((_, observer) => {
            observer.disconnect();
            let laidOut;
            const dot = Object.assign(document.createElement("p"), { textContent: "." });
            dot.setAttribute("elementtiming", "move");
            dot.style = "position: fixed; top: 0; z-index: 9";
            document.body.append(dot);
            requestAnimationFrame(() => {
                document.body.getBoundingClientRect(); // This makes it finish the layout.
                laidOut = performance.now() - timeStamp;
            });
            new PerformanceObserver((entries, observer) => {
                observer.disconnect();
                dot.remove();
                done([laidOut, entries.getEntries()[0].renderTime - timeStamp]);
            }).observe({ type: "element" });
        }).observe(document.getElementById("said"), { childList: true });
    }, { once: true, capture: true });
}); }"""


def run() -> None:
    with cardtable() as server, open_browser() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        for name, (path, delay) in TABLES.items():
            page.goto(server.url + path)
            network = {"latency": delay, "downloadThroughput": -1, "uploadThroughput": -1}
            devtools.send("Network.emulateNetworkConditions", {"offline": False, **network})
            times = []
            for _ in range(PRESSES):
                page.wait_for_timeout(1000)  # Until the last card has landed.
                page.evaluate(STOPWATCH)
                page.keyboard.press("PageDown")
                times.append(page.evaluate("window.times"))
            laid_out, drawn = (median(column) for column in zip(*times, strict=True))
            figure = f"laid out in {laid_out:.0f} ms (under {MOST}), and drawn in {drawn:.0f}"
            report(f"a move for {name}", figure, laid_out < MOST)
