// The level editor's fields.
import { createLevel, LIMITS, type Level } from '@kit/herbert-grid';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { reveal } from '../../shell/focus.js';
import { formatNumber } from '../../shell/numbers.js';
import { DEFAULT_POINTS, resized } from '../state/grids.js';
import { puzzle } from '../state/library.js';
import { beginStroke, edit, retitle } from '../state/workshop.js';
import { Refusal } from '../parts/aside.js';

/** A field with a placeholder may be left empty. */
const FIELDS = [
  { key: 'byteLimit', label: 'Byte limit', min: 1, max: LIMITS.figure, placeholder: 'None' },
  { key: 'points', label: 'Points', min: 0, max: LIMITS.figure, placeholder: `${DEFAULT_POINTS}` },
  { key: 'width', label: 'Width', min: 1, max: LIMITS.side, placeholder: '' },
  { key: 'height', label: 'Height', min: 1, max: LIMITS.side, placeholder: '' },
] as const;

export function Figures(): JSX.Element {
  const { level } = puzzle.value;
  const refusal = useSignal('');

  /** A refused number gives way to the old one, so a field never shows what is not so. */
  function change(
    { key, label, min, max }: (typeof FIELDS)[number],
    input: HTMLInputElement,
  ): void {
    if (!input.validity.valid) {
      input.value = String(level[key] ?? '');
      refusal.value = `${label} must be a whole number from ${min} to ${formatNumber(max)}, so it stays as it was.`;
      reveal('.workshop .error');
      return;
    }
    refusal.value = '';
    const next: Level = { ...level, [key]: input.value ? input.valueAsNumber : null };
    const { width, height, byteLimit, points } = next;
    const loss = width < level.width || height < level.height ? 'Cut the grid of' : undefined;
    edit(() => createLevel({ ...resized(level, width, height), byteLimit, points }), loss);
  }

  return (
    <>
      <div class="figures">
        <label class="field">
          Title
          <input
            maxLength={LIMITS.title}
            value={level.title ?? ''}
            onFocus={beginStroke}
            onInput={({ currentTarget }) => {
              retitle(currentTarget.value);
            }}
          />
        </label>
        {FIELDS.map((field) => (
          <label class="field" key={field.key}>
            {field.label}
            <input
              type="number"
              min={field.min}
              max={field.max}
              placeholder={field.placeholder}
              required={!field.placeholder}
              value={level[field.key] ?? ''}
              onChange={({ currentTarget }) => {
                change(field, currentTarget);
              }}
            />
          </label>
        ))}
      </div>
      {refusal.value && <Refusal text={refusal.value} />}
    </>
  );
}
