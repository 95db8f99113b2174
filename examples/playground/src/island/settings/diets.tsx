// The table of who eats whom.
import type { JSX } from 'preact';
import { capital } from '../kinds.js';
import { fieldText, Input, type FormProps } from './fields.js';
import { Emoji } from '../parts.js';

export function Diets(form: FormProps): JSX.Element {
  const { species, plants } = form.draft.base;
  const eaters = Object.entries(species);
  // A kind of plant has a column only if some diet sets it apart from the others.
  const setApart = Object.entries(plants).filter(([name]) =>
    eaters.some(([, { eatsPercent }]) => name in eatsPercent),
  );
  const foods = [...eaters, ['plant', { emoji: '🌿' }] as const, ...setApart];
  return (
    <details class="diets">
      <summary>Who eats whom</summary>
      <p class="muted">
        The chance, in percent, that the animal of a row gets the food of a column.
      </p>
      <div>
        <table>
          <thead>
            <tr>
              <td />
              {foods.map(([food, { emoji }]) => (
                <th key={food} scope="col">
                  <Emoji emoji={emoji} />
                  {capital(food)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {eaters.map(([eater, { emoji }]) => (
              <tr key={eater}>
                <th scope="row">
                  <Emoji emoji={emoji} /> {capital(eater)}
                </th>
                {foods.map(([food]) => {
                  const diet = `species.${eater}.eatsPercent`;
                  const isUnset = food in plants && !(`${diet}.${food}` in form.draft.edits);
                  return (
                    <td key={food}>
                      {food !== eater && (
                        <Input
                          {...form}
                          path={`${diet}.${food}`}
                          placeholder={isUnset ? fieldText(form.draft, `${diet}.plant`) : undefined}
                        />
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </details>
  );
}
