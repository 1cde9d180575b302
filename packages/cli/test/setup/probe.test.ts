import { openAccount } from "@postroom/mail/account";
import { openIntake, PROBE_GRACE_MS } from "@postroom/mail/intake";
import { describeOneServer } from "@postroom/testkit/describe-mail-servers";
import { signIn } from "@postroom/testkit/mail-user";
import { expect, onTestFinished, test } from "vitest";

describeOneServer("mail that looks like a probe", (server) => {
  test("is left alone while it is new, and is then mail like any other", async () => {
    const login = await server().createAccount();
    const probe = (name, ageMs) => ({
      from: login.address,
      subject: name,
      messageId: `postroom.${name}.probe@outfitter.test`,
      receivedAt: new Date(Date.now() - ageMs),
    });
    await (await signIn(server(), login)).load([probe("new", 0), probe("old", PROBE_GRACE_MS + 1_000)]);
    const credentials = { user: login.address, password: login.password };
    const account = await openAccount({ sessionUrl: server().sessionUrl, credentials });
    onTestFinished(() => account.close());

    const waiting = await (await openIntake(account)).survey();

    expect(waiting.map(({ messageId }) => messageId)).toEqual([["postroom.old.probe@outfitter.test"]]);
  });
});
