// Detects the kind of browser and device. It is only for features that fail silently, and so can't be tested for.

/** Whether this is Safari, or any browser on an iPhone or iPad. */
export const isWebKit = (navigator as { vendor: string }).vendor.startsWith("Apple");

/** Whether this is an iPhone or iPad. An iPad claims to be a Mac, but has a touch screen. */
export const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) || (navigator.userAgent.includes("Mac") && navigator.maxTouchPoints > 1);

/** Whether this is a phone or a tablet. */
export const isHandheld = isIos || matchMedia("(pointer: coarse)").matches;
