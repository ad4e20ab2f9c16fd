// A die, and a small picture of each action, as printkit/kit/dice/pictures.py draws them on paper.
import type { JSX } from "preact";

/** Each pip's place on a grid of three by three, counted along the rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={String(face)}>
      <rect x="1" y="1" width="38" height="38" rx="7" />
      {PIPS[face - 1]?.map((pip) => (
        <circle key={pip} cx={10.5 + 9.5 * (pip % 3)} cy={10.5 + 9.5 * Math.floor(pip / 3)} r={face > 1 ? 3.5 : 4.6} />
      ))}
    </svg>
  );
}

export function ActionPicture({ action }: { action: string }) {
  const scene = SCENES[action];
  if (!scene) return null;
  return (
    <svg class="scene" viewBox="0 0 132 46" aria-hidden="true">
      {scene()}
    </svg>
  );
}

const THROWER = "thrower";
const player = (x: number, kind = "") => (
  <path class={kind} d={`M${x - 11} 43c0-24 22-24 22 0zM${x} 7a7 7 0 1 0 .1 0z`} />
);
const gift = (x: number, bottom: number) => (
  <g transform={`translate(${x} ${bottom - 13})`}>
    <path d="M-8 0h16v13h-16z" />
    <path class="ribbon" d="M0 13V0c-8 0-7-8 0-1 7-7 8 1 0 1" />
  </g>
);
const arrow = (start: number, end: number, y: number) => {
  const back = start > end ? 7 : -7;
  return <path class="ribbon" d={`M${start} ${y}H${end}m${back} -4.5l${-back} 4.5l${back} 4.5`} />;
};
const openGift = (x: number) => (
  <g transform={`translate(${x})`}>
    <path d="M-13 25h26v18h-26zM15 23l14-22 5 3-14 22z" />
    <path class="ribbon" d="M0 26v16M-9 19l-6-9M-1 18V5M7 19l5-9" />
  </g>
);
const oneWay = (from: number, to: number) => [player(13, THROWER), player(119), gift(66, 26), arrow(from, to, 36)];
const swap = (first: string) => [
  [player(13, first), gift(42, 21), arrow(56, 100, 15)],
  [player(119), gift(90, 43), arrow(76, 32, 36)],
];
/** `side` is -1 for the left. */
const swapBeside = (side: number) => [
  [player(13), player(66, THROWER), player(119)],
  [arrow(66 + side * 15, 66 + side * 38, 17), arrow(66 + side * 38, 66 + side * 15, 31)],
];
const passAll = (side: number) =>
  [22, 66, 110].map((x) => [gift(x - side * 10, 32), arrow(x + side * 3, x + side * 20, 25)]);

const SCENES: Record<string, () => (JSX.Element | JSX.Element[])[]> = {
  steal: () => oneWay(100, 32),
  give: () => oneWay(32, 100),
  swap: () => swap(THROWER),
  "others-swap": () => swap(""),
  "swap-left": () => swapBeside(-1),
  "swap-right": () => swapBeside(1),
  "all-left": () => passAll(-1),
  "all-right": () => passAll(1),
  unwrap: () => [player(32, THROWER), openGift(80)],
  "unwrap-any": () => [player(13, THROWER), player(119), openGift(66)],
};
