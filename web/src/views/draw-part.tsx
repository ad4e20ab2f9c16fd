// Stand-ins for the views of a draw of names, whose script is downloaded only when one of them is first shown.
import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../description";
import { isWorking, updateKit } from "../kit-updates";
import type * as Draw from "../parts/draw";
import { troubleFrom } from "../python/client";
import type { PageWord } from "../python/protocol";
import { loadPart } from "../site-files";

type ViewName = "DrawPanel" | "SlipsBanner" | "Pairs" | "Wishes";
type PropsOf<Name extends ViewName> = (typeof Draw)[Name] extends (props: infer Props) => unknown ? Props : never;

/** The draw's script, once it has loaded. */
export const drawPart = signal<typeof Draw | null>(null);
/** The key of the sentence that says why it couldn't be loaded, if the last attempt failed. */
const failure = signal<PageWord | null>(null);

/** Downloads the draw's script unless that has been done, and returns it. After a failure it tries again. */
export async function loadDrawPart(): Promise<typeof Draw> {
  return (drawPart.value = await loadPart<typeof Draw>("draw"));
}

/** Starts to load the draw's script, and records any failure. */
function startLoading(): void {
  failure.value = null;
  loadDrawPart().catch((reason: unknown) => (failure.value = troubleFrom(reason)));
}

/** Returns a component that loads the draw's script and then shows its view of this name. `Waiting` shows meanwhile. */
export function fromDrawPart<Name extends ViewName>(name: Name, Waiting?: FunctionComponent) {
  return (props: PropsOf<Name> & object) => {
    // Whatever makes Python try again, such as the connection coming back, tries this again too.
    const isPythonTrying = !drawPart.value && isWorking.value;
    useEffect(() => {
      if (isPythonTrying || !failure.peek()) startLoading();
    }, [isPythonTrying]);
    const View = drawPart.value?.[name] as FunctionComponent<typeof props> | undefined;
    if (View) return <View {...props} />;
    return Waiting ? <Waiting /> : null;
  };
}

/** Fetches the draw's script again, and its Python too, which will have failed for the same reason. */
function tryAgain(): void {
  startLoading();
  updateKit();
}

/** A line that says that the draw's script is on its way, or why it isn't, with a button to try again. */
function Loading() {
  if (!failure.value) return <p class="hint">{say("fetching")}</p>;
  return (
    <div class="problem error">
      <p>{say(failure.value)}</p>
      <button type="button" class="link" onClick={tryAgain}>
        {say("try-again")}
      </button>
    </div>
  );
}

export const DrawPanel = fromDrawPart("DrawPanel", Loading);
export const SlipsBanner = fromDrawPart("SlipsBanner");
