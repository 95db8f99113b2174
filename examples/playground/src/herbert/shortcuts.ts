// The page's shortcuts, which work wherever the focus is.
import { takeStep } from '../shell/undo.js';
import { stepBy, stepCall, togglePlay } from './state/player.js';

export function onShortcut(event: KeyboardEvent): void {
  if (document.querySelector('dialog[open]')) return;
  const key = event.key.toLowerCase();
  const { shiftKey, defaultPrevented } = event;
  const hasCtrl = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (key === 'f8') stepCall(shiftKey ? 'stepOut' : 'stepInto');
  else if (key === 'f10' && !shiftKey) stepCall('stepOver');
  else if (!hasCtrl) return;
  else if (key === 'enter') togglePlay();
  else if (key === '.') stepBy(1);
  else if (key === ',') stepBy(-1);
  // The editor goes first, for as long as it has typing to undo.
  else if (defaultPrevented) return;
  else if (key === 'z') void takeStep(shiftKey ? 'redo' : 'undo');
  else if (key === 'y') void takeStep('redo');
  else return;
  event.preventDefault();
}
