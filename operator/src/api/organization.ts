import { z } from "zod";
import { label, Metadata, rules, Status, uniqueBy } from "./fields.ts";

const Revision = z.string().regex(/^[0-9a-fA-F]{40}$/);

const GitUri = z
  .string()
  .min(1)
  .max(512)
  .meta(
    rules({
      // An SSH user name is no secret. Anything else before an `@`, or in a query, is taken for one.
      "must not hold credentials or a query; give Git its credentials through the Agent's spec.credentials":
        "!self.contains('?') && (!self.contains('@') || self.matches(r'^((git\\+)?ssh://)?[\\w.-]+@[^@]+$'))",
      "must be a Git address with no white space": "self.matches(r'^[\\w/]\\S*$')",
    }),
  );

const Subfolder = z
  .string()
  .max(256)
  .meta(rules({ "must be a relative path that stays inside its source": "!self.matches(r'^/|(^|/)\\.\\.(/|$)')" }));

const Repositories = z
  .array(
    z.object({
      name: label(),
      uri: GitUri,
      defaultBranch: z.string().optional(),
      revision: Revision.optional(),
      subdirectory: z.string().optional(),
    }),
  )
  .max(64)
  .meta(uniqueBy("name"));

const Catalog = z
  .object({
    name: label(),
    github: z
      .string()
      .regex(/^[A-Za-z0-9_.-]+[/][A-Za-z0-9_.-]+$/)
      .optional()
      .describe("A repository on GitHub, as owner/name."),
    uri: GitUri.optional().describe("The address of a Git repository."),
    localPath: z.string().min(1).optional().describe("A folder inside the agent's pod."),
    revision: Revision.optional().describe("The commit to use, as 40 hexadecimal digits."),
    path: Subfolder.optional().describe("The catalog's folder inside the source, such as .agents."),
  })
  .meta(
    rules({
      "set exactly one of github, uri and localPath":
        "[has(self.github), has(self.uri), has(self.localPath)].exists_one(present, present)",
      "a catalog in Git needs a revision of 40 hexadecimal digits": "has(self.localPath) || has(self.revision)",
    }),
  );
export type Catalog = z.infer<typeof Catalog>;

const Project = z.object({
  name: label(),
  displayName: z.string().optional(),
  repositories: Repositories.optional(),
});

export const Organization = z.object({
  metadata: Metadata,
  spec: z
    .object({
      displayName: z.string().optional(),
      repositories: Repositories.optional().describe("The organization's Git repositories. Nothing clones them."),
      projects: z
        .array(Project)
        .max(32)
        .meta(uniqueBy("name"))
        .default([])
        .describe("The projects that an Agent's membership may name."),
      agentCatalogs: z
        .array(Catalog)
        .max(16)
        .meta(uniqueBy("name"))
        .default([])
        .describe("Where Outfitter looks for the profiles of this organization's Agents. The first match wins."),
    })
    .prefault({}),
  status: Status.optional(),
});
export type Organization = z.infer<typeof Organization>;
