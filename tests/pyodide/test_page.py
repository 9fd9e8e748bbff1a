"""The Pyodide wheel installs with micropip, and runs the README's examples in a real page."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from cases import ROOT

ENVIRONMENT = ROOT / ".venv-pyodide"
pytestmark = [
    pytest.mark.installs,
    pytest.mark.skipif(not ENVIRONMENT.exists(), reason="needs check.py --pyodide"),
]

SCRIPT = """
async ({ wheels, readme }) => {
    const { loadPyodide } = await import("/node_modules/pyodide/pyodide.mjs");
    const pyodide = await loadPyodide();
    const url = wheel => `${location.origin}/wheels/${wheel}`;
    const urls = pattern => wheels.filter(wheel => wheel.match(pattern)).map(url);
    await pyodide.loadPackage(urls(/^micropip/));
    const micropip = pyodide.pyimport("micropip");
    // The dependencies come first, from this server, so that micropip needs no other.
    await micropip.install(pyodide.toPy(urls(/^(numpy|tqdm|webencodings)/)));
    await micropip.install(urls(/^frogpuzzle/)[0]);
    pyodide.globals.set("readme", readme);
    return pyodide.runPython(`
        import doctest, sys
        examples = doctest.DocTestParser().get_doctest(readme, {}, "README", None, 0)
        failed, tried = doctest.DocTestRunner().run(examples)
        [sys.platform, failed, tried]
    `).toJs();
}
"""


def test_the_readmes_examples_run_in_chromium():
    from playwright.sync_api import sync_playwright

    readme = (ROOT / "README.md").read_text("utf-8").replace("```", "\n")
    wheels = [path.name for path in (ENVIRONMENT / "wheels").iterdir()]
    handler = partial(SimpleHTTPRequestHandler, directory=ENVIRONMENT)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as driver:
        Thread(target=server.serve_forever, daemon=True).start()
        browser = shutil.which("chromium") or shutil.which("google-chrome")
        page = driver.chromium.launch(executable_path=browser).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        result = page.evaluate(SCRIPT, {"wheels": wheels, "readme": readme})
        server.shutdown()
    assert result == ["emscripten", 0, readme.count(">>> ")]
