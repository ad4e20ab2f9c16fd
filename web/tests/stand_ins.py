"""Scripts that make a desktop browser behave as a phone, or an older or a broken browser, is known to."""

IPHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1",
}
# It notes each file in `shared`, unless `refusal` names an error to give.
SHARE_SHEET = """
window.shared = [];
navigator.canShare = ({ files }) => files.every(({ type }) => type === "application/pdf");
navigator.share = async ({ files: [file] }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    window.shared.push({ name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
};
"""
IGNORES_DOWNLOADS = "HTMLAnchorElement.prototype.click = () => {};"
# What came after Safari 16.4, of all that our scripts and libraries might reach for.
SAFARI_16_4 = """
for (const [owner, names] of [
    [URL, "canParse parse"], [Promise, "withResolvers try"], [AbortSignal, "any"], [Object, "groupBy"],
    [Map, "groupBy"], [Map.prototype, "getOrInsert getOrInsertComputed"], [Math, "sumPrecise"], [RegExp, "escape"],
    [Set.prototype, "union intersection difference"], [Uint8Array, "fromBase64"],
    [Uint8Array.prototype, "toBase64 toHex"], [ArrayBuffer.prototype, "transfer transferToFixedLength"],
    [Blob.prototype, "bytes"], [Response.prototype, "bytes"], [ReadableStream.prototype, "values"],
    [WebAssembly, "Suspending promising JSTag"], [self, "Float16Array requestIdleCallback"],
]) for (const name of names.split(" ")) delete owner[name];
delete ReadableStream.prototype[Symbol.asyncIterator];
"""


def in_workers(script):
    """The page starts each of its workers, and pdf.js, from a blob. This puts the script in front of them all."""
    return f"""{{
        const RealBlob = Blob, script = {script!r};
        window.Blob = class extends RealBlob {{
            static [Symbol.hasInstance] = (each) => each instanceof RealBlob;
            constructor(parts, options) {{
                const isScript = options?.type === "text/javascript" && parts[0].type;
                super(isScript ? [`{{${{script}}}};`, ...parts] : parts, options);
            }}
        }};
    }}"""


# As a phone that has slept: the clock has moved on, and no timer has fired meanwhile.
# In Firefox, a script from WebDriver has a `Date` of its own, so this names the page's.
SLEEP = "(minutes) => { const now = window.Date.now; window.Date.now = () => now() + minutes * 60_000; }"
NOTE_SOUNDS = """window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };"""
NOTE_WAKE_LOCKS = """window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { released: false, release: async () => locks-- });"""
