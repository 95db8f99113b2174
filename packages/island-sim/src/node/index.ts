export { loadClasses, loadSpecies } from './load-species.js';
export { createThreadExecutor, type ThreadExecutorOptions } from './threads.js';
