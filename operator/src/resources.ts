import { isDeepStrictEqual } from "node:util";
import type { KubernetesObject } from "@kubernetes/client-node";
import type { Logger } from "pino";
import type { z } from "zod";
import type { Resource } from "./api/fields.ts";
import { FINALIZER } from "./api/group.ts";
import { conditionOf, type Outcome, toConditions } from "./conditions.ts";
import { type Client, unless } from "./kube/client.ts";
import { Informer } from "./kube/informer.ts";
import { EVENT, pathOf, type ResourceType } from "./kube/resource-types.ts";

/** Reasons for not being ready that are on the way to it. They get no event. */
const PASSING_REASONS = new Set(["Starting", "Stopping"]);

/** The Agents or the Organizations: reads them from the cache, and writes their finalizers, status and events. */
export class Resources<T extends Resource> {
  readonly informer: Informer<KubernetesObject>;
  readonly #client: Client;
  readonly #log: Logger;
  readonly #schema: z.ZodType<T>;
  readonly #parsed = new WeakMap<KubernetesObject, z.ZodSafeParseResult<T>>();
  /** The uid of each object that we have let go of and that the cache may still show. */
  readonly #released = new Map<string, string>();

  constructor(client: Client, log: Logger, type: ResourceType, schema: z.ZodType<T>) {
    this.informer = new Informer(client, log, type);
    this.#client = client;
    this.#log = log;
    this.#schema = schema;
  }

  /** Passes over changes of the status alone: reacting to its own report would let a failing pass skip its backoff. */
  onChange(listener: (name: string) => void): void {
    const seen = new Map<string, string>();
    this.informer.onChange(({ metadata: { name = "", uid, generation, finalizers, deletionTimestamp } = {} }) => {
      const state = JSON.stringify([uid, generation, finalizers, deletionTimestamp]);
      if (!this.informer.has(name)) {
        seen.delete(name);
        listener(name);
      } else if (seen.get(name) !== state) {
        seen.set(name, state);
        listener(name);
      }
    });
  }

  /** Gives nothing once our finalizer is off. Throws for an object that this version's schema cannot read. */
  get(name: string): T | undefined {
    const object = this.informer.get(name);
    if (object && object.metadata?.uid === this.#released.get(name)) {
      return undefined;
    }
    this.#released.delete(name);
    const result = object && this.#parse(object);
    if (result?.error) {
      throw result.error;
    }
    return result?.data;
  }

  /** Leaves out what `get` would throw for, so that one such object holds up no other. */
  list(): T[] {
    return this.informer.list().flatMap((object) => this.#parse(object).data ?? []);
  }

  async addFinalizer(resource: T): Promise<void> {
    if (!resource.metadata.finalizers.includes(FINALIZER)) {
      this.informer.wrote(await this.#setFinalizers(resource, [...resource.metadata.finalizers, FINALIZER]));
    }
  }

  async removeFinalizer(resource: T): Promise<void> {
    const others = resource.metadata.finalizers.filter((finalizer) => finalizer !== FINALIZER);
    await unless(404, this.#setFinalizers(resource, others));
    this.#released.set(resource.metadata.name, resource.metadata.uid);
  }

  /** Writes the status if it has changed, and announces a change of the Ready condition. */
  async report(
    resource: T,
    outcomes: Record<string, Outcome> & { Ready: Outcome },
    fields: object = {},
  ): Promise<void> {
    const { name, uid, generation } = resource.metadata;
    const conditions = toConditions(resource, outcomes, new Date());
    const status = { ...resource.status, ...fields, observedGeneration: generation, conditions };
    if (isDeepStrictEqual(status, resource.status)) {
      return;
    }
    const { type } = this.informer;
    // The newest version, since adding the finalizer may have made one during this pass.
    const metadata = { name, uid, resourceVersion: this.informer.get(name)?.metadata?.resourceVersion };
    const body = { apiVersion: type.apiVersion, kind: type.kind, metadata, status };
    this.informer.wrote(await this.#client.replace(`${pathOf(type, { name })}/status`, body));
    const { reason, message } = outcomes.Ready;
    const before = conditionOf(resource, "Ready");
    if ((before?.reason !== reason || before.message !== message) && !PASSING_REASONS.has(reason)) {
      await this.#announce(resource, outcomes.Ready);
    }
  }

  #parse(object: KubernetesObject): z.ZodSafeParseResult<T> {
    const result = this.#parsed.get(object) ?? this.#schema.safeParse(object);
    this.#parsed.set(object, result);
    return result;
  }

  #setFinalizers({ metadata: { name, resourceVersion } }: T, finalizers: string[]): Promise<KubernetesObject> {
    return this.#client.merge(pathOf(this.informer.type, { name }), { metadata: { resourceVersion, finalizers } });
  }

  async #announce({ metadata: { name, uid } }: T, { status, reason, message }: Outcome): Promise<void> {
    const { apiVersion, kind } = this.informer.type;
    this.#log.info({ kind, name, reason }, message);
    const now = new Date().toISOString();
    const event = {
      metadata: { generateName: `${name}-` },
      involvedObject: { apiVersion, kind, name, uid },
      type: status === "True" || reason === "Suspended" ? "Normal" : "Warning",
      reason,
      message,
      source: { component: "postroom-operator" },
      firstTimestamp: now,
      lastTimestamp: now,
      count: 1,
    };
    // Kubernetes keeps the events of cluster-scoped objects in `default`. The status already tells the same.
    await this.#client
      .create(pathOf(EVENT, { namespace: "default" }), event)
      .catch((error) => this.#log.warn({ kind, name, error: String(error) }, "could not record an event"));
  }
}
