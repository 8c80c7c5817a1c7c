/** Of computing without a step. Steps, and the time that they take, do not count. */
export const MAX_COMPUTE_MS = 5_000;
export const MAX_MEMORY_MB = 256;
export const MAX_STEPS = 50_000;
export const MAX_STEPS_AT_ONCE = 100;
/** Of all the steps under way, as JSON. */
export const MAX_INPUT_MB = 20;
export const MAX_FILE_CALLS = 1_000;
export const MAX_WRITTEN_MB = 256;
export const MAX_PROGRAMS_AT_ONCE = 16;
