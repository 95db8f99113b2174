import { defineConfig } from 'vite';
import { builtInSpecies } from './scripts/built-in-species.js';
import { thirdPartyNotices } from './scripts/notices.js';

const notices = thirdPartyNotices('third-party-notices.txt');

export default defineConfig({
  // Relative addresses let the built site work from any folder of any host.
  base: './',
  appType: 'mpa',
  plugins: [builtInSpecies, notices.collect(), notices.write],
  worker: { format: 'es', plugins: () => [notices.collect()] },
  build: {
    rolldownOptions: {
      input: ['index.html', 'herbert/index.html', 'bulls/index.html', 'island/index.html'],
    },
  },
});
