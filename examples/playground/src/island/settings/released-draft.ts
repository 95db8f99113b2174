// Releases 1.0 and 1.1 kept one draft as a setting. It was for the open run, unless it was `aside`.
import { effect, untracked } from '@preact/signals';
import { versioned } from '../../shell/codec.js';
import { setting } from '../../shell/setting.js';
import { setupOf } from '../run/plan.js';
import { world } from '../run/state.js';
import { drafts, schema, type Draft } from './draft.js';
import { validate } from './validate.js';

const released = setting({
  key: 'kit/island-draft',
  label: 'settings for a new island',
  codec: versioned('kit/island-draft', 1, schema),
  initial: null,
});
effect(() => {
  const [old, open] = [released.value, world.value];
  if (!old || !open) return;
  const { lesson, state, ...typed } = old as Draft & { lesson?: string; state?: string };
  const draft = { ...typed, code: lesson ? open.code : undefined };
  // Its YAML leaves out the defaults, and means today's.
  const config = (draft.source && validate({ ...draft, text: draft.source }).config) || draft.base;
  const next = { ...draft, base: lesson ? setupOf({ ...open, config }).config : config };
  untracked(() => {
    if (state !== 'untouched') drafts.add(state === 'aside' ? 'aside' : open.run, next);
    released.value = null;
  });
});
