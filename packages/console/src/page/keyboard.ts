/**
 * A key presses the control that names it in `data-key`: the one in the row that has the focus, or else the page's.
 * So a key can do nothing that a visible control does not.
 */

const ROW = "[data-row]";

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const { target, key } = event;
    if (target instanceof HTMLElement && target.matches("input, textarea, select")) {
      if (key === "Escape") target.blur();
      return;
    }
    // A key that is held down may run through a list, but must not judge it.
    const handled = key === "j" || key === "k" ? moveFocus(key === "j" ? 1 : -1) : !event.repeat && press(key);
    if (handled) event.preventDefault();
  });
}

function press(key: string): boolean {
  const selector = `[data-key="${CSS.escape(key)}"]`;
  const inRow = focusedRow()?.querySelector<HTMLElement>(selector);
  const control = inRow ?? [...document.querySelectorAll<HTMLElement>(selector)].find((each) => !each.closest(ROW));
  if (control instanceof HTMLInputElement) control.focus();
  else control?.click();
  if (inRow) moveFocus(1);
  return control !== undefined;
}

function moveFocus(step: number): boolean {
  const rows = [...document.querySelectorAll(ROW)];
  const current = focusedRow();
  const next = current ? rows[rows.indexOf(current) + step] : rows[0];
  next?.querySelector("a")?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
  return rows.length > 0;
}

function focusedRow(): Element | undefined {
  return document.activeElement?.closest(ROW) ?? undefined;
}
