// Compiles each pack's Python with the browser's own release of it. Starting from bytecode takes half the time.
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

// The columns that a traceback would underline are a quarter of the bytecode's download.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/packs", argv[2]);
python.runPython(`
import compileall, os, py_compile
unstamped = py_compile.PycInvalidationMode.UNCHECKED_HASH  # so that the same source gives the same bytes
# Bytecode can depend on what was compiled before it, so our own code, which changes most, goes last.
for pack in sorted(os.listdir("/packs"), key=lambda name: (name == "printkit", name == "workbooks", name)):
    assert compileall.compile_dir(f"/packs/{pack}", legacy=True, quiet=1, optimize=2, invalidation_mode=unstamped)
`);
