import { deleteCharBackward, insertNewline, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { CornerDownLeft, Delete, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';

const KEYS = Array.from('1234567890' + 'slrabcXYZT' + '():,+-?');

/** H's common characters, which a phone's keyboard spreads over three pages. */
export function Keypad({ view }: { readonly view: EditorView }): JSX.Element {
  const type = (key: string) => (): void => {
    view.dispatch(view.state.replaceSelection(key), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
  };
  return (
    <div
      class="keypad"
      role="group"
      aria-label="Keypad"

      // Leaves the focus, and with it the phone's own keyboard, as it is.
      onMouseDown={(event) => {
        event.preventDefault();
      }}
    >
      {KEYS.map((key) => (
        <Button key={key} onClick={type(key)}>
          {key}
        </Button>
      ))}
      <Button icon={Undo2} aria-label="Undo typing" onClick={() => undo(view)} />
      <Button icon={CornerDownLeft} aria-label="New line" onClick={() => insertNewline(view)} />
      <Button icon={Delete} aria-label="Backspace" onClick={() => deleteCharBackward(view)} />
    </div>
  );
}
