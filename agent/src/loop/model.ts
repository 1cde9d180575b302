import { join } from "node:path";
import type { Api, Model } from "@earendil-works/pi-ai";
import type { ModelRegistry, ModelRuntime } from "@earendil-works/pi-coding-agent";
import { launchArgs, sdk } from "./sdk.ts";
import type { ModelChoice } from "./turn.ts";

export interface OpenModel {
  runtime: ModelRuntime;
  model: Model<Api>;
  thinkingLevel: typeof launchArgs.thinking;
}

/** Finds the model and its credentials as they are on disk now. Throws, with the remedy, if either is missing. */
export async function openModel(choice: ModelChoice, registry: ModelRegistry): Promise<OpenModel> {
  // Outfitter's copy of auth.json is written back only on a clean exit. With the user's own file, a refreshed token
  // survives a kill, and the refresh takes the same lock as any other Pi of theirs.
  const runtime = await sdk.ModelRuntime.create({ authPath: join(choice.piFolder, "auth.json") });
  for (const provider of registry.getRegisteredProviderIds()) {
    const config = registry.getRegisteredProviderConfig(provider);
    if (config) runtime.registerProvider(provider, config);
  }
  const unreadable = runtime.getError();
  if (unreadable) throw new Error(unreadable);

  const settings = sdk.SettingsManager.create(choice.piFolder, choice.piFolder, { projectTrusted: false });
  const named = [
    { cliModel: choice.model },
    { cliModel: launchArgs.model, cliProvider: launchArgs.provider },
    { cliModel: settings.getDefaultModel(), cliProvider: settings.getDefaultProvider() },
  ].find(({ cliModel }) => cliModel);
  // A named model never gives way to another: no text may reach a provider that the owner did not choose.
  const found = named ? sdk.resolveCliModel({ ...named, modelRuntime: runtime }) : await pisOwnChoice(runtime);
  if (!found.model) throw new Error(found.error);
  if (!(await runtime.checkAuth(found.model.provider))) {
    const where = join(choice.piFolder, "auth.json");
    throw new Error(`No API key for the provider "${found.model.provider}". Add one to ${where} or the environment.`);
  }
  const thinkingLevel = found.thinkingLevel ?? launchArgs.thinking ?? settings.getDefaultThinkingLevel();
  return { runtime, model: found.model, thinkingLevel };
}

async function pisOwnChoice(modelRuntime: ModelRuntime) {
  const { session } = await sdk.createAgentSession({ modelRuntime, sessionManager: sdk.SessionManager.inMemory() });
  session.dispose();
  const { model } = session;
  return {
    model: model && modelRuntime.getModel(model.provider, model.id),
    thinkingLevel: undefined,
    error: "No model is set up. Sign in to a provider with Pi, or put its API key in the environment.",
  };
}
