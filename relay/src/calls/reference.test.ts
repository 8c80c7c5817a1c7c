import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type JsonSchema, type ToolDeclaration, toolsIn, validateCall } from "@hermes-tabs/shared-protocol";
import { expect, test } from "vitest";
import * as z from "zod";

const PAGE = fileURLToPath(new URL("../../../docs/tools.md", import.meta.url));
const MARKER = "<!-- The rest is generated from the declarations: npx vitest run reference.test --update -->";
/** Described once, above the marker. */
const COMMON_ARGUMENTS = ["tabId", "action_summary"];
const EFFECTS = {
  read: "Reads",
  navigate: "Navigates",
  act: "Acts, with the site's approval",
  script: "Runs a script, under the `scripts` setting",
  steps: "Each step is judged by itself",
};

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(", ");
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (schema.properties) return `\`{${Object.keys(schema.properties).join(", ")}}\``;
  if (schema.type === "array") {
    const count = schema.minItems && schema.minItems === schema.maxItems ? `${schema.minItems} × ` : "";
    return `list of ${count}${typeOf(schema.items as JsonSchema)}`;
  }
  return [schema.type ?? "any"].flat().join(" or ");
}

function notesOn(
  { description, minimum, maximum, maxLength, minItems, maxItems }: JsonSchema,
  required: boolean,
): string {
  const notes = [
    required && "required",
    description,
    maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER && `${minimum ?? 0} to ${maximum}`,
    maxLength && `up to ${maxLength} characters`,
    maxItems !== minItems && maxItems && `up to ${maxItems}`,
  ];
  return notes.filter(Boolean).join("; ");
}

function sectionOn(tool: ToolDeclaration): string {
  const { properties = {}, required = [] } = z.toJSONSchema(tool.input, { io: "input" });
  const rows = Object.entries(properties as Record<string, JsonSchema>)
    .filter(([name]) => !COMMON_ARGUMENTS.includes(name))
    .map(([name, schema]) => `| \`${name}\` | ${typeOf(schema)} | ${notesOn(schema, required.includes(name))} |`);
  return [
    `### ${tool.name}`,
    tool.description,
    `${EFFECTS[tool.effect]}${tool.effectOf ? "; some calls only read" : ""}. Listed from set \`${tool.listing}\` on. Example: \`${JSON.stringify(tool.example)}\``,
    ...(rows.length > 0 ? [["| Argument | Type | Notes |", "|---|---|---|", ...rows].join("\n")] : []),
  ].join("\n\n");
}

test("the tool reference says what the declarations say", async () => {
  const [written] = readFileSync(PAGE, "utf8").split(MARKER);
  await expect(`${written}${[MARKER, ...toolsIn("full").map(sectionOn)].join("\n\n")}\n`).toMatchFileSnapshot(PAGE);
});

test.each(toolsIn("full"))("the example of $name is a right call", ({ name, example }) => {
  expect(validateCall(name, example).tool.name).toBe(name);
});
