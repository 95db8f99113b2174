import type { ComponentType, JSX } from 'preact';
import { openDialog, type DialogName } from '../state/dialogs.js';
import './dialogs.css';
import { ExportLevel } from './export.js';
import { Guide } from './guide.js';
import { OpenLevel } from './open.js';
import { Picker } from './picker.js';
import { Share } from './share.js';

const DIALOGS: Record<DialogName, ComponentType> = {
  levels: Picker,
  open: OpenLevel,
  share: Share,
  export: ExportLevel,
  guide: Guide,
};

export function Dialogs(): JSX.Element | null {
  const Open = openDialog.value && DIALOGS[openDialog.value];
  return Open && <Open />;
}
