// On iOS, WebAssembly's garbage collection has crashed the tab (pyodide#5428, #5670). Pyodide uses it in two small
// modules, and does without either one if it won't compile. So in a worker of this name, neither does.
export const WITHOUT_WASM_GC = "without-wasm-gc";
/** Each of the two modules exports one of these. */
const GC_MODULE_EXPORTS = ["trampoline_call", "JsvError_Check"];

/** Returns the module, or throws a compile error if it is one of the two that use garbage collection. */
function rejectIfUsesGc(module: WebAssembly.Module): WebAssembly.Module {
  const usesGc = WebAssembly.Module.exports(module).some(({ name }) => GC_MODULE_EXPORTS.includes(name));
  if (usesGc) throw new WebAssembly.CompileError(WITHOUT_WASM_GC);
  return module;
}

if (self.name === WITHOUT_WASM_GC && !("document" in self)) {
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(rejectIfUsesGc);
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]: [BufferSource]) => rejectIfUsesGc(new Module(bytes)),
  });
}
