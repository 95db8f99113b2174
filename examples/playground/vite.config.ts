import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built site work from any folder of any host.
  base: './',
  appType: 'mpa',
  worker: { format: 'es' },
  build: {
    rolldownOptions: {
      input: ['index.html', 'herbert/index.html', 'bulls/index.html', 'island/index.html'],
    },
  },
});
