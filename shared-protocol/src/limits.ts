/** Under the 60 s after which most MCP clients give up. */
export const CALL_DEADLINE_MS = 55_000;
export const MAX_BODY_BYTES = 20 * 1024 * 1024;
export const MAX_WIRE_MESSAGE_BYTES = 64 * 1024 * 1024;
export const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;
/** As base64 it has to fit in one wire message. */
export const MAX_DOWNLOAD_BYTES = 32 * 1024 * 1024;
export const MAX_QUEUED_CALLS_PER_TAB = 100;
export const MAX_TABS_PER_SESSION = 100;
export const MAX_BATCH_STEPS = 100;
export const DEFAULT_READ_CHARS = 15_000;
export const MAX_READ_CHARS = 500_000;
export const MAX_REPLY_CHARS = 40_000;
/** Models shrink an image that is past either of these, and then misjudge where things are in it. */
export const MAX_IMAGE_SIDE_PX = 1_568;
export const MAX_IMAGE_PIXELS = 1_150_000;
/** Of base64. It leaves room under a reply's 1 MB for text, and in a batch for earlier images. */
export const MAX_IMAGE_CHARS = 550_000;
export const MAX_BROWSER_NAME_CHARS = 80;
