// The few things that can't be told by trying, since the browser fails at them in silence.

/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = (navigator as { vendor: string }).vendor.startsWith("Apple");

/** An iPad passes for a Mac, but for its touch screen. */
export const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) || (navigator.userAgent.includes("Mac") && navigator.maxTouchPoints > 1);

export const isHandheld = isIos || matchMedia("(pointer: coarse)").matches;
