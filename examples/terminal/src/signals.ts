// What the main thread and the watchdog's thread both need to know.

/** Ctrl-C, a job runner's request to end, and a terminal that was closed. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The event on `process` with which the watchdog has the main thread tidy up before it is ended. */
export const GIVE_UP_EVENT = 'kit:give-up';
