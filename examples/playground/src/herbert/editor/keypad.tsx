import { deleteCharBackward, insertNewline, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { CornerDownLeft, Delete, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';

const KEYS = Array.from('1234567890' + 'slrabcXYZT' + '():,+-#');

/** H's common characters, which a phone's keyboard spreads over three pages. */
export function Keypad({ view }: { readonly view: EditorView }): JSX.Element {
  return (
    <div
      class="keypad"
      role="group"
      aria-label="Keypad"
      data-repeat
      // Leaves the focus, and with it the phone's own keyboard, as it is.
      onMouseDown={(event) => {
        event.preventDefault();
      }}
    >
      {KEYS.map((key) => (
        <button
          type="button"
          key={key}
          onClick={() => {
            view.dispatch(view.state.replaceSelection(key), {
              userEvent: 'input.type',
              scrollIntoView: true,
            });
          }}
        >
          {key}
        </button>
      ))}
      <button type="button" aria-label="Undo typing" onClick={() => undo(view)}>
        <Undo2 />
      </button>
      <button type="button" aria-label="New line" onClick={() => insertNewline(view)}>
        <CornerDownLeft />
      </button>
      <button type="button" aria-label="Backspace" onClick={() => deleteCharBackward(view)}>
        <Delete />
      </button>
    </div>
  );
}
