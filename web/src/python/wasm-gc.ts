// On iOS, WebAssembly's garbage collection has crashed the tab (pyodide#5428, #5670). Pyodide uses it in two small
// modules, and does without either one if it won't compile. So in a worker of this name, neither does.
export const WITHOUT_WASM_GC = "without-wasm-gc";
const OF_THOSE_MODULES = ["trampoline_call", "JsvError_Check"];

function unlessItCollects(module: WebAssembly.Module): WebAssembly.Module {
  const collects = WebAssembly.Module.exports(module).some(({ name }) => OF_THOSE_MODULES.includes(name));
  if (collects) throw new WebAssembly.CompileError(WITHOUT_WASM_GC);
  return module;
}

if (self.name === WITHOUT_WASM_GC && !("document" in self)) {
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(unlessItCollects);
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]: [BufferSource]) => unlessItCollects(new Module(bytes)),
  });
}
