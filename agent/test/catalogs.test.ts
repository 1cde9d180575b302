import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { expect, test } from "vitest";
import { createRig } from "./support/rig.ts";

function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

const TIDE_TOOL = `export default (pi) => pi.registerTool({
  name: "tide", label: "tide", description: "Gives the tide.", parameters: { type: "object", properties: {} },
  execute: async () => ({ content: [{ type: "text", text: "High water." }] }),
});`;

const SIGN_IN_PROVIDER = (baseUrl) => `export default (pi) => pi.registerProvider("signed-in", {
  baseUrl: "${baseUrl}", api: "openai-completions",
  models: [{ id: "scripted", name: "scripted", reasoning: false, input: ["text"], contextWindow: 32000, maxTokens: 1000,
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 } }],
  oauth: {
    name: "Signed in", login: async () => { throw new Error("unused"); }, getApiKey: ({ access }) => access,
    refreshToken: async () => ({ access: "fresh-access", refresh: "fresh-refresh", expires: Date.now() + 3600000 }),
  },
});`;

describeOneServer("catalogs", (server) => {
  test("another catalog's profile brings its prompt, skills and tools, and only a full turn gets the tools", async () => {
    await using rig = await createRig(server());
    const bob = await rig.newUser();
    rig.setPolicy({ known_contacts: { [bob.address]: "priority" } });
    writeFiles(rig.home, {
      ".agents/agents.md": "PRIVATE notes for my own coding.",
      "org/settings.yml": "default_agent: pilot\nsources:\n  - path: catalog\n",
      "org/catalog/agents/pilot/agent.md": "---\nname: pilot\nskills: [charts]\n---\n\nYou are a harbour pilot.\n",
      "org/catalog/agents/pilot/pi/extensions/tide.js": TIDE_TOOL,
      "org/catalog/skills/charts/SKILL.md": "---\nname: charts\ndescription: Read sea charts.\n---\n\nSoundings.\n",
    });
    rig.model.script = (request) =>
      request.toolResults.length ? { text: request.toolResults[0] } : { toolCalls: [{ name: "tide", arguments: {} }] };
    // In a pod, the shell is on by default.
    await rig.start({
      outfitterSettings: join(rig.home, "org/settings.yml"),
      env: { KUBERNETES_SERVICE_HOST: "127.0.0.1" },
    });

    expect((await rig.ask(rig.ada, {})).text).toContain("High water.");
    expect((await rig.ask(bob, {})).text).toContain("Tool tide not found");
    const [full, , thread] = rig.model.requests;
    expect(full.tools.toSorted()).toEqual(["bash", "edit", "read", "tide", "write", "xin"]);
    expect(full.system).toMatch(/harbour pilot.*NO_REPLY.*Read sea charts/s);
    expect(full.system).not.toContain("PRIVATE");
    expect(thread.system).toContain("harbour pilot");
    expect(thread.system).not.toContain("sea charts");
  });

  test("the owner's own researcher beats the built-in one, and a token that it refreshes survives a kill", async () => {
    await using rig = await createRig(server());
    writeFiles(rig.folder, {
      ".agents/agents/researcher/agent.md": "---\nname: researcher\n---\n\nYou are an archivist.\n",
      ".agents/agents/researcher/pi/extensions/provider.js": SIGN_IN_PROVIDER(rig.model.url),
    });
    rig.writePi("auth.json", { "signed-in": { type: "oauth", access: "stale", refresh: "old-refresh", expires: 1 } });
    const agent = await rig.start({ model: "signed-in/scripted" });
    await rig.ask(rig.ada, {});
    await agent.kill();

    expect(rig.model.requests).toMatchObject([
      { apiKey: "fresh-access", system: expect.stringContaining("archivist") },
    ]);
    expect(JSON.parse(readFileSync(join(rig.piFolder, "auth.json"), "utf8"))["signed-in"].refresh).toBe(
      "fresh-refresh",
    );
  });
});
