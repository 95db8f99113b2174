// The page's shortcuts, which work wherever the focus is.
import { isDialogOpen } from '../shell/dialog.js';
import { stepBy, stepCall, togglePlay } from './state/player.js';

export function onShortcut(event: KeyboardEvent): void {
  if (isDialogOpen()) return;
  const key = event.key.toLowerCase();
  const { shiftKey } = event;
  const hasCtrl = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (key === 'f8') stepCall(shiftKey ? 'stepOut' : 'stepInto');
  else if (key === 'f10' && !shiftKey) stepCall('stepOver');
  else if (!hasCtrl) return;
  else if (key === 'enter') togglePlay();
  else if (key === '.') stepBy(1);
  else if (key === ',') stepBy(-1);
  else return;
  event.preventDefault();
}
