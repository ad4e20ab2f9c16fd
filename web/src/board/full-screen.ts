/** Makes this window fill the screen or, if it does already, a window again. It works only within a tap or a key. */
export function toggleFullScreen(): void {
  const toggling = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  toggling.catch(console.warn);
}
