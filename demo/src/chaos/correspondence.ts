import type { Draft, Email } from "@postroom/testkit/email";
import type { MailUser } from "@postroom/testkit/mail-user";
import { type Dice, inRotation } from "./dice.ts";

const FOLLOW_UP_SHARE = 0.2;

/** The sender's side of a run. Most mails open a thread, and some follow up on an earlier one. */
export class Correspondence {
  readonly sent: Email[] = [];
  readonly #sender: MailUser;
  readonly #to: string;
  readonly #dice: Dice;

  constructor(sender: MailUser, to: string, dice: Dice) {
    this.#sender = sender;
    this.#to = to;
    this.#dice = dice;
  }

  /** Sends as many mails as it takes to reach `total`. */
  async sendUpTo(total: number): Promise<void> {
    const count = total - this.sent.length;
    const drafts = Array.from({ length: count }, (_, index) => this.#draft(this.sent.length + index));
    this.sent.push(...(await this.#sender.sendMany(drafts)));
  }

  #draft(number: number): Draft {
    const mail = { to: this.#to, text: `This is mail ${number}.` };
    if (this.sent.length > 0 && this.#dice.chance(FOLLOW_UP_SHARE)) {
      return { ...mail, inReplyTo: inRotation(this.sent, this.#dice.between(0, this.sent.length - 1)) };
    }
    return { ...mail, subject: `Question ${number}` };
  }
}
