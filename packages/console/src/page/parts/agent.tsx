import type { Status } from "../app.tsx";
import { sayAge } from "../words.ts";

type Props = Pick<Status, "agent">;

function healthOf({ agent }: Props): { tone: string; text: string } {
  if (!agent) return { tone: "idle", text: "No agent yet" };
  if (!agent.running) return { tone: "bad", text: "Agent not running" };
  return Object.keys(agent.problems).length > 0
    ? { tone: "bad", text: "Agent has a problem" }
    : { tone: "good", text: "Agent healthy" };
}

export function AgentBadge({ agent }: Props) {
  const { tone, text } = healthOf({ agent });
  return (
    <div class="agent">
      <p>
        <span class={`dot ${tone}`} /> {text}
      </p>
      {agent && <small title={agent.address}>{agent.address}</small>}
      {agent && <small title={agent.model}>{agent.model}</small>}
    </div>
  );
}

export function AgentProblems({ agent }: Props) {
  if (!agent) return null;
  if (!agent.running) {
    return (
      <p class="notice bad">
        <strong>The agent is not running.</strong> Last heard from: {sayAge(agent.reportedAt)}. New mail, and what you
        decide here, wait until it starts.
      </p>
    );
  }
  return (
    <>
      {Object.entries(agent.problems).map(([part, text]) => (
        <p key={part} class="notice bad">
          <strong>Problem with the {part}.</strong> {text}
        </p>
      ))}
    </>
  );
}
