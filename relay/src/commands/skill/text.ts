import { listTool, quote, SERVER_INSTRUCTIONS, type ToolDeclaration, toolsIn } from "@hermes-tabs/shared-protocol";

/** Tells a file that may be replaced from one that somebody wrote. */
export const SKILL_MARK = "<!-- Written by `hermes-tabs skill install`, which replaces this file. -->";

function entryOf(tool: ToolDeclaration): string {
  const names = Object.keys(listTool(tool).inputSchema.properties ?? {});
  return [
    `### ${tool.name}`,
    tool.description,
    `Arguments: ${names.join(", ") || "none"}. Example: \`${JSON.stringify(tool.example)}\``,
  ].join("\n");
}

/** `commandLine` spells a command for this machine. `home` is given where it is not the usual folder. */
export function skillText(commandLine: (...args: string[]) => string, home: string | undefined): string {
  const variable = home ? `- The commands need the variable HERMES_TABS_HOME set to ${quote(home)}.\n` : "";
  const call = (tool: string, input: object): string =>
    commandLine("call", tool, JSON.stringify(input), "--session", "my-task");
  return `---
name: hermes-tabs
description: Work on websites in the user's own signed-in browser.
---
${SKILL_MARK}

# hermes-tabs

## When to Use
Use it for any task on a website, above all where the user is signed in.

## Quick Reference
\`\`\`sh
${call("navigate", { url: "example.com" })}
${call("find", { query: "search field" })}
${call("computer", { action: "left_click", ref: "ref_1" })}
\`\`\`
Each call takes a tool's name and its arguments as JSON, and prints the reply. Give each task a \`--session\` name of its own, and keep to it. A screenshot is saved, and its path is printed.

## Procedure
${SERVER_INSTRUCTIONS}

## Pitfalls
${variable}- A failure exits with 1 and names the next step. After \`result_unknown\`, read the page before you send anything again.
- If no relay runs, ask the user to run \`${commandLine("start")}\`.
- Permissions are the user's to give. Never run the \`settings\`, \`token\`, \`pair\` or \`secret\` commands, and read no file of the relay's but those that a reply names.

## Verification
An action's reply says what changed. Look there for the result before you report it.

## Tools
${toolsIn("default").map(entryOf).join("\n\n")}
`;
}
