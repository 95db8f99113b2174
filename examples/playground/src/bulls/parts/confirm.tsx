import type { JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';

interface ConfirmProps {
  /** What the player is about to do, as in "Give up". */
  readonly action: string;
  readonly consequence: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function Confirm({ action, consequence, onConfirm, onClose }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={`${action}?`} onClose={onClose}>
      <div class="stack">
        <p>{consequence}</p>
        <div class="row">
          <button type="button" class="primary" onClick={onClose}>
            Keep playing
          </button>
          <button
            type="button"
            onClick={() => {
              onClose();
              onConfirm();
            }}
          >
            {action}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
