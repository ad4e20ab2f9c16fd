// Starts the page if this browser can run it, and otherwise says so before anything large is fetched.
// Far older browsers must get through this file, so it uses nothing newer than they have.

// The smallest module with both an exception tag and a reference type, as Pyodide's has.
const TEST_WASM_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0];

/** Returns whether this browser has the WebAssembly, JavaScript and CSS features that the page needs. */
function canRun(): boolean {
  try {
    new RegExp("(?<=a)"); // Safari has had lookbehind since 16.4.
    return (
      WebAssembly.validate(new Uint8Array(TEST_WASM_MODULE)) &&
      ["Worker", "DecompressionStream", "OffscreenCanvas"].every((name) => name in window) &&
      CSS.supports("selector(:has(a))")
    );
  } catch {
    return false;
  }
}

/** Returns the address of the page's script or, if the page's own address has "?room", of the room's screen's. */
function scriptAddress(): string {
  const files = JSON.parse(document.body.dataset.files ?? "") as Record<string, { path: string }>;
  return files[new URLSearchParams(location.search).has("room") ? "room.js" : "main.js"]?.path ?? "";
}

// index.html has the messages for a page that can't start, hidden, in every language.
const messagesIn = (tag: string) => document.querySelector<HTMLElement>(`#app div[lang="${tag.slice(0, 2)}"]`);
const messages = navigator.languages.concat("en").map(messagesIn).filter(Boolean)[0];
if (messages) messages.hidden = false;

if (canRun()) {
  const main = document.createElement("script");
  main.type = "module";
  main.src = scriptAddress();
  document.head.appendChild(main);
} else {
  document.body.className = "unable";
}

export {};
