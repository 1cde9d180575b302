import { useRef } from "preact/hooks";

const SHORTCUTS: [keys: string[], does: string][] = [
  [["1", "2", "3", "4", "5"], "Go to a page"],
  [["/"], "Search"],
  [["j", "k"], "Next or previous message"],
  [["Enter"], "Open it"],
  [["u"], "Go back"],
  [["c", "s", "b"], "Correct, should have surfaced, should have blocked"],
  [["h", "d", "t"], "Handled, delegated, made a task"],
  [["n"], "Older messages"],
  [["Esc"], "Leave a field"],
];

export function Shortcuts() {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" class="quiet keys-only" data-key="?" onClick={() => dialog.current?.showModal()}>
        Shortcuts <kbd>?</kbd>
      </button>
      <dialog ref={dialog} aria-label="Shortcuts">
        <form method="dialog" class="heading">
          <h2>Shortcuts</h2>
          <button type="submit">Close</button>
        </form>
        <dl class="shortcuts">
          {SHORTCUTS.map(([keys, does]) => (
            <div key={does}>
              <dt>{does}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </dialog>
    </>
  );
}
