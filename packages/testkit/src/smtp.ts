import SMTPConnection from "nodemailer/lib/smtp-connection";

export interface SmtpTarget {
  port: number;
  lmtp?: boolean;
}

/** Hands a message to an SMTP or LMTP server on loopback. Returns the server's last line, or throws its refusal. */
export function transfer(target: SmtpTarget, message: Buffer, envelope: { from: string; to: string }): Promise<string> {
  const connection = new SMTPConnection({ ...target, host: "127.0.0.1", name: "outside.test", ignoreTLS: true });
  return new Promise<string>((resolve, reject) => {
    connection.on("error", reject);
    connection.connect(() => {
      connection.send({ from: envelope.from, to: [envelope.to] }, message, (error, sent) => {
        const refusal = error ?? sent?.rejectedErrors?.[0];
        if (refusal) {
          reject(refusal);
        } else {
          resolve(sent?.response ?? "");
        }
      });
    });
  }).finally(() => connection.close());
}
