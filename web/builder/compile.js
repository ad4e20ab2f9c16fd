// Compiles the packs in the given folder to bytecode, with the same release of Python that the browser runs.
// Starting from bytecode takes half the time.
import { argv } from "node:process";
import { loadPyodide } from "pyodide";

// This leaves out the column numbers that tracebacks underline, which are a quarter of the bytecode's download.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/packs", argv[2]);
python.runPython(`
import compileall, os, py_compile
without_timestamps = py_compile.PycInvalidationMode.UNCHECKED_HASH  # The same source gives the same bytes.
# Bytecode can depend on what was compiled before it, so our own code, which changes most, goes last.
for pack in sorted(os.listdir("/packs"), key=lambda name: (name == "printkit", name == "workbooks", name)):
    folder = f"/packs/{pack}"
    assert compileall.compile_dir(folder, legacy=True, quiet=1, optimize=2, invalidation_mode=without_timestamps)
`);
