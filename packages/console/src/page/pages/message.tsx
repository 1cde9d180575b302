import type { Story } from "@postroom/ledger/owner/story";
import { act, useView } from "../live.ts";
import { MarkButton, TierSelect, VerdictButtons } from "../parts/actions.tsx";
import { Failure, Key, Name } from "../parts/basics.tsx";
import { Icon } from "../parts/icon.tsx";
import { Timeline } from "../parts/timeline.tsx";
import { linkTo } from "../place.ts";

export function Message({ id }: { id: string }) {
  const { data: story, error } = useView("show", { message_id: id });
  const goBack = () => (history.length > 1 ? history.back() : location.assign(linkTo("mail")));

  return (
    <>
      <button type="button" class="quiet back" data-key="u" onClick={goBack}>
        <Icon name="back" /> Back <Key name="u" />
      </button>
      {story ? (
        <>
          <div class="heading top">
            <div>
              <h1>
                <bdi>{story.subject || "No subject"}</bdi>
              </h1>
              <p class="muted sender">
                {story.sender_name && <Name text={story.sender_name} />}
                <a href={linkTo("mail", { sender: story.sender })}>
                  <Name text={story.sender} />
                </a>
                {!story.proven && <span class="tag warn">Not proven</span>}
              </p>
            </div>
          </div>
          <div class="columns narrow-side">
            <Timeline story={story} />
            <Actions story={story} />
          </div>
        </>
      ) : (
        <Failure error={error} />
      )}
    </>
  );
}

function Actions({ story }: { story: Story }) {
  const { message_id } = story;
  return (
    <aside class="card actions">
      {story.can_answer && (
        <section>
          <button
            type="button"
            class="primary"
            onClick={() => act("answer", { message_id }, "The agent will answer this message.")}
          >
            Answer this one
          </button>
          <p class="muted">
            One reply, as to a priority contact: no shell, files or other mail.
            {!story.proven && " The sender is not proven, so it may go to someone who never wrote."}
          </p>
        </section>
      )}
      <section>
        <h3>The decision</h3>
        <VerdictButtons message={story} />
      </section>
      <section>
        <h3>Mark as</h3>
        <div class="buttons">
          <MarkButton message={story} state="handled" />
          <MarkButton message={story} state="delegated" />
          <MarkButton message={story} state="task_created" />
        </div>
      </section>
      {story.sender && (
        <section>
          <h3>This sender’s later mail</h3>
          <TierSelect contact={story.contact} />
        </section>
      )}
    </aside>
  );
}
