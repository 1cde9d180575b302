import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { checkout } from "../../src/checkout.ts";

/** It sets up and starts the agent that the other pages take for granted. */
const FIRST = "docs/getting-started.md";

export function readPages() {
  const paths = globSync(["*.md", "docs/**/*.md"], { cwd: checkout }).sort();
  return [FIRST, ...paths.filter((path) => path !== FIRST)].map((path) => ({
    path,
    ...readPage(readFileSync(join(checkout, path), "utf8")),
  }));
}

/** A page's shell blocks and policies, in order, and the code in its sentences. */
export function readPage(markdown) {
  const blocks = [];
  const mentions = [];
  marked.walkTokens(marked.lexer(markdown), ({ type, lang, text }) => {
    if (type === "codespan") mentions.push(text);
    if (type !== "code") return;
    if (["sh", "bash", "shell", "console"].includes(lang)) blocks.push(shellBlock(text, lang));
    else if (lang === "yaml" && isPolicy(text)) blocks.push({ policy: text, title: titleOf(text) });
  });
  return { blocks, mentions };
}

function shellBlock(text, lang) {
  const needs = text.match(/^# (Needs .*)/)?.[1];
  const script = lang === "console" ? (text.match(/(?<=^\$ ).*/gm) ?? []).join("\n") : text;
  return { script, needs, title: titleOf(script) };
}

/** Other YAML is a Kubernetes object, or starts with its file's name. */
const isPolicy = (text) => !/^(apiVersion|spec):/m.test(text) && !/^# \S+\.\w+$/.test(text.split("\n")[0]);

const titleOf = (text) => text.match(/^[^#\n].{0,70}/m)?.[0] ?? "";
