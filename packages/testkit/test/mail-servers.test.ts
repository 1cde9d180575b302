import { expect, test } from "vitest";
import { describeMailServers } from "../src/describe-mail-servers.ts";
import { signIn } from "../src/mail-user.ts";
import { countReplies } from "../src/reply-count.ts";
import { until } from "../src/until.ts";

const firstHeader = (email, name) => email.headers.find((header) => header.name === name)?.value.replace(/\s+/g, " ");
const arrival = (user) => until("the mail", async () => (await user.emails())[0]);
const newUser = async (server, address?) => signIn(server, await server.createAccount(address));

describeMailServers("a mail server", (server) => {
  test("carries a mail and its threaded reply between the two standing accounts", async () => {
    const user = await signIn(server(), server().demoUser);
    const researcher = await signIn(server(), server().researcher);

    const probe = await user.send({ to: researcher.address, subject: "Héllo", text: "Are you there?" });
    const received = await arrival(researcher);
    await researcher.send({ to: user.address, inReplyTo: received, text: "Yes." });

    expect(received).toMatchObject({ messageId: probe.messageId, subject: "Héllo" });
    expect(String(await researcher.raw(received))).toContain("Are you there?");
    const reply = await user.waitForReply(probe);
    expect(reply).toMatchObject({ references: probe.messageId, text: expect.stringContaining("Yes.") });
  });

  test("stamps who really sent a mail, above the sender's own claims", async () => {
    const [forger, target] = [await newUser(server(), "forger@example.test"), await newUser(server())];
    const claim = `${server().authservId}; auth=pass smtp.auth=boss@outfitter.test`;

    await forger.send({
      to: target.address,
      from: "boss@outfitter.test",
      headers: { "Authentication-Results": claim },
    });

    const email = await arrival(target);
    expect(email.from[0].email).toBe("boss@outfitter.test");
    expect(firstHeader(email, "Return-Path")).toBe(" <forger@example.test>");
    expect(firstHeader(email, "Authentication-Results")).toEqual(expect.not.stringContaining("boss"));
    expect(email.headers.filter(({ name }) => name === "Authentication-Results")).toHaveLength(2);
  });

  test("refuses an envelope sender that is not the user's own", async () => {
    const forger = await newUser(server());
    Object.assign(forger, { address: "boss@outfitter.test" });

    await expect(forger.send({ to: server().researcher.address })).rejects.toThrow("EmailSubmission/set failed");
  });

  test.each(["pass", "fail", "none"])("delivers outside mail with dmarc=%s", async (proof) => {
    const target = await newUser(server());

    await server().deliver("From: Ada <ada@example.org>\nSubject: Hi\n\nText\n", { to: target.address, proof });

    const [email] = await target.emails();
    expect(firstHeader(email, "Authentication-Results")).toContain(`dmarc=${proof} header.from=example.org`);
    expect(firstHeader(email, "Received")).not.toMatch(/ESMTPS?A/);
  });

  test("counts a reply that was sent twice, whatever the inbox shows", async () => {
    const [user, responder] = [await newUser(server()), await newUser(server())];
    const [once, twice, never] = await user.sendMany(
      ["a", "b", "c"].map((subject) => ({ to: responder.address, subject })),
    );

    const repeated = { to: user.address, inReplyTo: twice, messageId: "same@outfitter.test" };
    await responder.send({ to: user.address, inReplyTo: once });
    await responder.send(repeated);
    await user.waitForReply(twice);
    await responder.send({ ...repeated, text: "In other words." });

    const counts = await countReplies(server(), user);
    expect([once, twice, never].map((mail) => counts.get(mail.messageId[0]))).toEqual([1, 2, undefined]);
  });

  test.each(["temporarily", "permanently"])("queues nothing for a recipient who is refused %s", async (how) => {
    const [sender, target] = [await newUser(server()), await newUser(server())];
    const queued = async () => (await server().queued()).filter(({ from }) => from === sender.address);

    const allow = await server().refuse(target.address, how);
    // Cyrus fails the submission, while Stalwart reports it as created.
    await sender.send({ to: target.address }).catch(() => {});
    expect(await queued()).toEqual([]);

    await allow();
    const sent = await sender.send({ to: target.address });
    expect(await queued()).toEqual([{ from: sender.address, to: [target.address], messageId: sent.messageId[0] }]);
  });

  test("counts mail for another domain, which goes nowhere", async () => {
    const user = await newUser(server());

    const sent = await user.send({ to: "ada+news@example.org" });

    const expected = { from: user.address, to: ["ada+news@example.org"], messageId: sent.messageId[0] };
    expect(await server().queued()).toContainEqual(expected);
  });

  test("delivers UTF-8 in a header as it was sent", async () => {
    const target = await newUser(server());

    await server().deliver("From: Zoë <zoe@example.org>\nSubject: Été\n\nText\n", {
      to: target.address,
      proof: "pass",
    });

    expect(String(await target.raw(await arrival(target)))).toContain("Subject: Été\r\n");
  });

  test("delivers mail to oneself", async () => {
    const user = await newUser(server());

    const sent = await user.send({ to: user.address });

    expect((await arrival(user)).messageId).toEqual(sent.messageId);
  });

  test("loads more old mail than one call may hold, and reads it back oldest first", async () => {
    const user = await newUser(server());
    const subjects = Array.from({ length: 260 }, (_, index) => `Old ${index}`);

    await user.load(
      subjects.map((subject, day) => ({ from: "a@example.org", subject, receivedAt: new Date(2020, 0, day) })),
    );

    expect((await user.emails()).map(({ subject }) => subject)).toEqual(subjects);
  });

  test("refuses a wrong password", async () => {
    await expect(signIn(server(), { ...server().demoUser, password: "wrong" })).rejects.toThrow("401");
  });
});

describeMailServers(
  "a mail server on its defaults",
  (server) => {
    test("queues 25 mails an hour for one recipient, and stamps none", async () => {
      const [sender, target] = [await newUser(server()), await newUser(server())];

      await sender.sendMany(Array.from({ length: 27 }, () => ({ to: target.address })));

      expect(await server().queued()).toHaveLength(25);
      expect(firstHeader(await arrival(target), "Received")).toBeUndefined();
    });
  },
  { kinds: ["stalwart"], rateLimits: "default", stamping: false },
);
