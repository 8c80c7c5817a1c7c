/** The overlay dispatches it on the window at each of the agent's steps, for the content script. */
export const AT_WORK_EVENT = "hermes-tabs:at-work";
