/** When an action takes its message off a list, the next one moves up under the pointer. It must not get a click too. */
export function ignoreSecondClicks(): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}
