// Compiles a folder's Python with the browser's own release of it. Starting from bytecode takes half the time.
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/packs", argv[2]);
python.runPython(`
import compileall, py_compile
unstamped = py_compile.PycInvalidationMode.UNCHECKED_HASH  # so that the same source gives the same release
assert compileall.compile_dir("/packs", legacy=True, quiet=1, optimize=2, invalidation_mode=unstamped)
`);
