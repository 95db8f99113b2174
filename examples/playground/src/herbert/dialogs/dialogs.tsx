import type { ComponentType, JSX } from 'preact';
import { offeredProgram } from '../state/arrival.js';
import { openDialog, type DialogName } from '../state/dialogs.js';
import './dialogs.css';
import { ExportLevel } from './export.js';
import { Guide } from './guide.js';
import { OpenLevel } from './open.js';
import { Picker } from './picker.js';
import { DeleteLevel, OfferedProgram, Solution } from './questions.js';
import { Share } from './share.js';

const DIALOGS: Record<DialogName, ComponentType> = {
  levels: Picker,
  open: OpenLevel,
  share: Share,
  export: ExportLevel,
  guide: Guide,
  solution: Solution,
  delete: DeleteLevel,
};

export function Dialogs(): JSX.Element | null {
  if (offeredProgram.value !== null) return <OfferedProgram source={offeredProgram.value} />;
  const Open = openDialog.value && DIALOGS[openDialog.value];
  return Open && <Open />;
}
