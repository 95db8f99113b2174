export { loadSpecies, loadSpecies as loadClasses } from './load-species.js';
export { createThreadExecutor, type ThreadExecutorOptions } from './threads.js';
