import type { Daemon } from "@postroom/testkit/daemon";
import type { Script } from "@postroom/testkit/scripts";
import type { AgentHome, Login } from "../../sandbox/agent.ts";

export interface Started extends Daemon {
  ready: Promise<unknown>;
}

/** Something to measure. Each start gets an account and a home of its own. */
export interface Contender {
  name: "floor" | "postroom" | "peer";
  /** How the instant model answers it, if not in the default way. */
  script?: Script;
  start(home: AgentHome, login: Login): Started;
}
