// Passes on what Fyne's driver drops: it reads only keydown, and of that only ASCII.
// A phone's keyboard sends no keys at all, but edits the focused element.

// Backspace must have something to delete, or it sends nothing.
const filler = " ".repeat(64);
const composingKeyCode = 229;

/** @param {HTMLTextAreaElement} field is what Fyne focuses while a text field has the keyboard. */
export function listenToKeyboard(field) {
  let typed = filler;

  // The keyboard must not correct a word that the cursor has left.
  function reset() {
    field.value = typed = filler;
    field.setSelectionRange(filler.length, filler.length);
  }

  function passOnEdit(event) {
    const before = [...typed];
    const after = [...(typed = field.value)];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    colony.type("\b".repeat(before.length - same) + after.slice(same).join(""));
    if (!event.isComposing && !typed.startsWith(filler)) reset();
  }

  function sortKey(event) {
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey); // Ctrl+Alt is AltGr
    const character = [...event.key].length === 1 && !shortcut;
    if (event.target === field && (event.keyCode === composingKeyCode || event.key === "Dead")) {
      event.stopPropagation(); // an input event follows
      return;
    }
    reset();
    if (character && (event.key > "~" || (event.altKey && /\W/.test(event.key)))) { // some layouts have brackets on Alt
      event.stopPropagation();
      event.preventDefault();
      colony.type(event.key);
    }
  }

  reset();
  field.addEventListener("focus", reset);
  field.addEventListener("input", passOnEdit);
  addEventListener("keydown", sortKey, { capture: true });
  addEventListener("mousedown", reset, { capture: true });
  return { isOpen: () => document.activeElement === field };
}
