import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describeMailServers } from "@postroom/testkit/describe-mail-servers";
import { signIn } from "@postroom/testkit/mail-user";
import { expect, test } from "vitest";
import { mailFrom, newcomer } from "./newcomer.ts";

describeMailServers("setting up on a server that stamps", (server, kind) => {
  test("init is all that serve, doctor and mail need, and the probes leave no trace", async () => {
    const user = await newcomer(server());
    const owner = await signIn(server(), await server().createAccount(`${crypto.randomUUID()}@example.test`));
    await server().deliver(mailFrom(owner.address, user.login.address), { to: user.login.address, proof: "pass" });

    const init = await user.init("--owner", owner.address);

    expect(init.status, init.output).toBe(0);
    expect(init.output).toContain(`Mail from ${owner.address} is proven`);
    expect(init.output).not.toContain(user.login.password);
    expect(user.model.requests).toHaveLength(1);
    expect(user.policy()).toMatchObject({
      owner: owner.address,
      known_contacts: { [owner.address]: "direct" },
      mail: { address: user.login.address, authserv_id: server().authservId },
    });
    expect(readdirSync(user.state).sort()).toEqual(["policy.yaml", "secrets.env"]);
    expect(statSync(join(user.state, "secrets.env")).mode & 0o777).toBe(0o600);
    expect((await user.postroom(["mail", "labels", "list"])).status).toBe(0);

    await user.serve();
    const { status, ...findings } = await user.doctor();
    const question = await owner.send({ to: user.login.address, subject: "After the checkup" });
    await owner.waitForReply(question);

    expect(Object.values(findings).filter((finding) => finding.status !== "ok")).toEqual([]);
    expect(Object.keys(findings)).toHaveLength(11);
    expect(status).toBe(0);
    expect(findings.push.text).toContain(kind === "stalwart" ? "announces" : "has none");
    const receipts = readFileSync(join(user.state, "receipts.jsonl"), "utf8").trim().split("\n");
    expect(new Set(receipts.map((line) => JSON.parse(line).message_id)).size).toBe(2);
    for (const { name } of await user.mailbox.mailboxes()) {
      const subjects = (await user.mailbox.emails(name)).map(({ subject }) => subject);
      expect(subjects.join(), name).not.toContain("Postroom is testing");
    }
  });

  test("with no mail from outside, init writes only a name that the probe showed", async () => {
    const user = await newcomer(server());

    const { status, output } = await user.init("--owner", server().demoUser.address);

    if (kind === "cyrus") {
      expect([status, user.policy().mail.authserv_id]).toEqual([0, server().authservId]);
    } else {
      expect([status, user.policy().mail.authserv_id]).toEqual([1, undefined]);
      expect(output).toContain("server's own host name");
    }
  });

  test("a name that the mail contradicts is not written, and doctor gives the right one", async () => {
    const user = await newcomer(server());
    await server().deliver(mailFrom("ada@example.test", user.login.address), { to: user.login.address, proof: "fail" });

    const init = await user.init("--owner", "ada@example.test", "--authserv-id", "wrong.test");
    expect(init.status).toBe(1);
    expect(init.output).toContain(`stamps mail as ${server().authservId}, not as wrong.test`);
    expect(() => user.policy()).toThrow("ENOENT");

    user.configure({ owner: "ada@example.test", mail: { authserv_id: "wrong.test" } });
    const findings = await user.doctor();
    expect(findings["sender proof"]).toMatchObject({
      status: "failure",
      remedy: expect.stringContaining(server().authservId),
    });
    expect(findings.owner).toMatchObject({ status: "failure", text: expect.stringContaining("DMARC failure") });
  });
});

describeMailServers(
  "setting up on a server that does not stamp",
  (server) => {
    test("init drops the authserv_id and names the setting, and doctor fails a policy that has one", async () => {
      const user = await newcomer(server());

      const init = await user.init("--owner", "ada@example.test", "--authserv-id", server().authservId);

      expect(init.status, init.output).toBe(0);
      expect(user.policy().mail.authserv_id).toBeUndefined();
      expect(init.output).toMatch(/addAuthResultsHeader.*DKIM/s);

      user.configure({ owner: server().demoUser.address, mail: { authserv_id: server().authservId } });
      const findings = await user.doctor();
      expect(findings.status).toBe(1);
      expect(findings["sender proof"]).toMatchObject({
        status: "failure",
        text: expect.stringContaining("pass for anyone"),
      });
      expect(findings.owner).toMatchObject({ status: "failure", remedy: expect.stringContaining("trust_own_domain") });
    });
  },
  { stamping: false },
);
