import { DAY } from "@postroom/core/time";
import { type MailUser, signIn } from "@postroom/testkit/mail-user";
import { interrupted } from "../../interrupt.ts";
import { median } from "../statistics.ts";
import { type Field, type Figures, inTurns, type Results } from "./figures.ts";
import { rest, SETTLE_MS, timeStart } from "./footprint.ts";
import { freeze, residentMemory } from "./processes.ts";
import { probe } from "./speed.ts";
import { prepareTrial } from "./trial.ts";

const MAILS = 10_000;
const WAVE = 250;
const STRANGERS = 10_000;
const OLD_MAILS = 100_000;
const LOAD_STEP = 1_000;
/** Starts differ by a tenth from one to the next, and the effect to be seen is smaller. */
const STARTS = 21;

/** Memory before any mail and after 1,000, 5,000 and 10,000, each time once the agent has come to rest. */
export async function endurance({ server, postroom }: Field): Promise<Results> {
  await using trial = await prepareTrial(server, postroom);
  const { pid } = await trial.start();
  const figures: Figures = {};
  let mails = 0;
  for (const mark of [0, MAILS / 10, MAILS / 2, MAILS]) {
    for (; mails < mark; mails += WAVE) {
      await trial.send(WAVE);
      await trial.awaitReplies(100);
    }
    await rest(SETTLE_MS);
    const memory = residentMemory(pid);
    console.error(`${Math.round(memory)} MiB after ${mails} mails`);
    figures[`mib_after_${mails}_mails`] = memory;
  }
  await trial.verify();
  return { postroom: figures };
}

/** A direct contact's wait, from the moment that the agent finds a flood from strangers until it has filed it all. */
export async function flood({ server, postroom }: Field): Promise<Results> {
  await using trial = await prepareTrial(server, postroom);
  const mailbox = await signIn(server, trial.account);
  const { pid } = await trial.start();
  await probe(trial);
  {
    using _frozen = freeze(pid);
    await loadStrangersMail(mailbox, STRANGERS, () => new Date());
  }

  const before = performance.now();
  const waits: number[] = [];
  for (let waiting = STRANGERS, last = Number.POSITIVE_INFINITY; waiting > 0; waiting = await mailbox.count()) {
    if (waiting === last && waits.length > 60) {
      throw new Error(`postroom stopped with ${waiting} strangers' mails unfiled`);
    }
    last = waiting;
    const wait = await probe(trial);
    console.error(`Answered in ${Math.round(wait)} ms while ${waiting} mails waited`);
    waits.push(wait);
    await rest(1000);
  }
  await trial.verify();
  return {
    postroom: {
      flood_first_reply_ms: waits[0] ?? Number.NaN,
      flood_reply_ms: median(waits),
      flood_worst_reply_ms: Math.max(...waits),
      flood_filed_per_second: STRANGERS / ((performance.now() - before) / 1000),
    },
  };
}

/** The start, and the first reply after it, with an Inbox full of old mail beside an empty one. */
export async function largeMailbox({ server, postroom }: Field): Promise<Results> {
  await using empty = await prepareTrial(server, postroom);
  await using large = await prepareTrial(server, postroom);
  const mailbox = await signIn(server, large.account);
  await loadStrangersMail(mailbox, OLD_MAILS, (number) => new Date(Date.now() - 2 * DAY - number * 60_000));

  await inTurns([empty, large], 1, timeStart);
  const [small = [], big = []] = await inTurns([empty, large], STARTS, async (trial) => {
    await using running = await trial.start();
    return { start: running.startMs, reply: await probe(trial) };
  });
  await large.verify();
  // Tells a slow server from a slow agent.
  const [smallCall = [], bigCall = []] = await inTurns(
    [await signIn(server, empty.account), mailbox],
    5,
    async (user) => {
      const before = performance.now();
      await user.call("Email/get", { ids: [] });
      return performance.now() - before;
    },
  );
  return {
    postroom: {
      empty_mailbox_start_ms: median(small.map(({ start }) => start)),
      large_mailbox_start_ms: median(big.map(({ start }) => start)),
      empty_mailbox_first_reply_ms: median(small.map(({ reply }) => reply)),
      large_mailbox_first_reply_ms: median(big.map(({ reply }) => reply)),
      empty_mailbox_server_call_ms: median(smallCall),
      large_mailbox_server_call_ms: median(bigCall),
    },
  };
}

/** One request at a time: with more, Stalwart's indexer falls behind, and would still be at work during the measurement. */
async function loadStrangersMail(
  mailbox: MailUser,
  count: number,
  receivedAt: (number: number) => Date,
): Promise<void> {
  const offer = (number: number) => ({
    from: `stranger-${number}@example.org`,
    subject: `Offer ${number}`,
    text: `Dear friend, this is offer ${number}.`,
    receivedAt: receivedAt(number),
  });
  for (let loaded = 0; loaded < count; loaded += LOAD_STEP) {
    interrupted.throwIfAborted();
    if (loaded % (count / 10) === 0) console.error(`Loaded ${loaded} of ${count} mails`);
    await mailbox.load(Array.from({ length: LOAD_STEP }, (_, index) => offer(loaded + index)));
  }
}
