// Writes schema.json and docs/settings.md. A test checks that both are up to date.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { jsonSchema, settingsPage } from './reference.js';

const files = {
  '../schema.json': JSON.stringify(jsonSchema()),
  '../docs/settings.md': settingsPage(),
};

for (const [name, text] of Object.entries(files)) {
  const filepath = fileURLToPath(new URL(name, import.meta.url));
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
