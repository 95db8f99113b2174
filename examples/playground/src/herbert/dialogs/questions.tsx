// The dialogs that ask before something is replaced or lost.
import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { Listing } from '../editor/listing.js';
import { settleLink } from '../state/arrival.js';
import { closeDialog } from '../state/dialogs.js';
import { titleOf } from '../state/library.js';
import { draft, loadProgram } from '../state/program.js';
import { puzzle } from '../state/session.js';
import { deleteThisLevel } from '../state/workshop.js';

interface QuestionProps {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly yes: string;
  readonly no: string;
  readonly onAnswer: (isYes: boolean) => void;
}

function Question({ title, children, yes, no, onAnswer }: QuestionProps): JSX.Element {
  const answer = (isYes: boolean) => (): void => {
    onAnswer(isYes);
  };
  return (
    <Dialog title={title} onClose={answer(false)}>
      <div class="stack">
        {children}
        <div class="row">
          <button type="button" class="primary" onClick={answer(true)}>
            {yes}
          </button>
          <button type="button" onClick={answer(false)}>
            {no}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

export function Solution(): JSX.Element {
  const source = puzzle.value.builtIn?.solution ?? '';
  return (
    <Question
      title="A solution"
      yes="Put it in the editor"
      no="Keep my program"
      onAnswer={(isYes) => {
        if (isYes) loadProgram(source);
        closeDialog();
      }}
    >
      <Listing source={source} />
    </Question>
  );
}

export function DeleteLevel(): JSX.Element {
  return (
    <Question
      title="Delete this level?"
      yes="Delete it"
      no="Keep it"
      onAnswer={(isYes) => {
        closeDialog();
        if (isYes) deleteThisLevel();
      }}
    >
      <p>“{titleOf(puzzle.value.level)}” and your programs for it will be gone for good.</p>
    </Question>
  );
}

export function OfferedProgram({ source }: { readonly source: string }): JSX.Element {
  return (
    <Question
      title="This link brings a program"
      yes="Use the link’s"
      no="Keep mine"
      onAnswer={(isYes) => {
        settleLink(isYes ? source : null);
      }}
    >
      <Listing source={source} />
      <p>It would replace your draft for this level:</p>
      <Listing source={draft.value} />
    </Question>
  );
}
