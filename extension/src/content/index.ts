import { keepExtensionFramesOut } from "./extension-frames.ts";
import { rememberPasswords } from "./password-memory.ts";

// Runs in every frame from its start. It reads no values and sends nothing.
rememberPasswords();
keepExtensionFramesOut();
