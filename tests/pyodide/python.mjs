// Runs Python in Pyodide, in the working folder: node python.mjs ENVIRONMENT MODULE [ARGUMENT]...
// `python check.py --pyodide WHEEL` makes the environment, which holds Pyodide and the installed packages.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [environment, ...command] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(resolve(environment, "node_modules/pyodide/pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/packages", resolve(environment, "packages"));
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.FS.chdir("/checkout");

const run = pyodide.runPython(`
import runpy, sys

sys.path += ["/packages", "/checkout"]
sys.dont_write_bytecode = True

def run(*command):
    sys.argv = list(command)
    try:
        runpy.run_module(command[0], run_name="__main__", alter_sys=True)
    except SystemExit as exit:
        return int(bool(exit.code))
    return 0

run`);
process.exitCode = run(...command);
