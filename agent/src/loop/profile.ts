import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildSystemPromptOptions, LoadExtensionsResult, ResourceLoader } from "@earendil-works/pi-coding-agent";
import { launchArgs, sdk } from "./sdk.ts";
import type { TurnSpec } from "./turn.ts";

/** What Outfitter projected into this Pi. */
export interface Profile {
  prompt: BuildSystemPromptOptions;
  /** Each skill's instructions, by name. */
  skillTexts: Map<string, string>;
  tools: { name: string; builtin: boolean }[];
  /** Whether there are extensions besides this one. */
  extended: boolean;
}

export function readProfile(prompt: BuildSystemPromptOptions, tools: Profile["tools"]): Profile {
  const skills = prompt.skills ?? [];
  return {
    prompt,
    skillTexts: new Map(
      skills.map((skill) => [skill.name, sdk.stripFrontmatter(readFileSync(skill.filePath, "utf8"))]),
    ),
    tools,
    extended: readdirSync(join(sdk.getAgentDir(), "extensions")).length + (launchArgs.extensions?.length ?? 0) > 1,
  };
}

export function profileToolNames(profile: Profile, { profileTools }: TurnSpec): string[] {
  const allowed = profile.tools.filter(
    ({ builtin }) => profileTools === "all" || (profileTools === "extensions" && !builtin),
  );
  return allowed.map(({ name }) => name);
}

/** Everything that a turn's session may load. Nothing is discovered from disk, so nothing gets in unasked. */
export async function resourcesFor(profile: Profile, spec: TurnSpec): Promise<ResourceLoader> {
  const { system } = spec;
  const inlined = "skills" in system ? system.skills : [];
  const { customPrompt, appendSystemPrompt, skills = [] } = profile.prompt;
  const parts = "text" in system ? [system.text] : [customPrompt, appendSystemPrompt];
  const prompt = [...parts, ...inlined.map((name) => profile.skillTexts.get(name))].flatMap(
    (part) => part?.trim() || [],
  );
  // Pi lists these only in a turn that has the `read` tool to open them with.
  const listed = skills.filter(({ name }) => !inlined.includes(name));
  const extensions = await extensionsFor(profile, spec);
  return {
    getExtensions: () => extensions,
    getSkills: () => ({ skills: listed, diagnostics: [] }),
    getPrompts: () => ({ prompts: [], diagnostics: [] }),
    getThemes: () => ({ themes: [], diagnostics: [] }),
    getAgentsFiles: () => ({ agentsFiles: [] }),
    getSystemPrompt: () => prompt.join("\n\n"),
    getAppendSystemPrompt: () => [],
    extendResources: () => {},
    reload: async () => {},
  };
}

async function extensionsFor(profile: Profile, spec: TurnSpec): Promise<LoadExtensionsResult> {
  if (!profile.extended || spec.profileTools === "none") {
    return { extensions: [], errors: [], runtime: sdk.createExtensionRuntime() };
  }
  return sdk.discoverAndLoadExtensions(launchArgs.extensions ?? [], sdk.getAgentDir());
}
