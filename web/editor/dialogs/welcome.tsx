// Where to begin: a new table, one that is under way, a shipped one, or a file.
import { FolderOpen, Trash2 } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TablePicture } from "../../engine/edit-types";
import { chooseFiles } from "../../ui/files";
import type { Draft } from "../model/drafts";
import { takeFiles } from "../model/imports";
import { startFrom, templateText } from "../model/templates";
import { useWorkspace } from "../model/workspace";
import { Button } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { Picture } from "../widgets/picture";
import { capitalised } from "../widgets/words";

const USUAL_TITLE = "My Table";
const THUMBNAIL_SCALE = 0.3;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});

const TEMPLATES = [
  ["blank", "An empty table", "Flippers and a plunger, and all the room is yours."],
  ["starter", "A finished table", "Ramps, targets and a multiball, ready to be changed."],
] as const;

/** A worker skips a request that a newer one replaces, so these take turns. */
let lastThumbnail: Promise<unknown> = Promise.resolve();

interface CardProps {
  title: string;
  text(): string | Promise<string>;
  onClick(): void;
  children?: ComponentChildren;
}

function Card({ title, text, onClick, children }: CardProps) {
  const { analyst } = useWorkspace();
  const [picture, setPicture] = useState<TablePicture>();
  useEffect(() => {
    let wanted = true;
    const scale = THUMBNAIL_SCALE * Math.min(devicePixelRatio, 2);
    const draw = async () =>
      wanted &&
      setPicture(await analyst.thumbnail(await text(), { region: [0, 0, 1e5, 1e5], scale }));
    lastThumbnail = lastThumbnail.then(draw, draw);
    return () => {
      wanted = false;
    };
  }, []);
  return (
    <button type="button" class="card" onClick={onClick}>
      <Picture of={picture} />
      <span>
        <strong>{title}</strong>
        <small>{children}</small>
      </span>
    </button>
  );
}

function Drafts() {
  const workspace = useWorkspace();
  const [drafts, setDrafts] = useState<Draft[]>([]);
  useEffect(() => void workspace.drafts.list().then(setDrafts), [workspace]);
  const forget = async (draft: Draft) => {
    if (confirm(`Remove "${draft.title}" from this browser? Any file that you saved stays.`)) {
      await workspace.drafts.forget(draft);
      setDrafts(await workspace.drafts.list());
    }
  };
  return drafts.length === 0 ? null : (
    <section>
      <h3>Go on with one of yours</h3>
      <div class="cards">
        {drafts.map((draft) => (
          <div key={draft.key}>
            <Card
              title={draft.title || draft.file.name}
              text={() => draft.lastValid ?? draft.text}
              onClick={() => workspace.open(draft.file, draft)}
            >
              {WHEN.format(draft.changedAt)}
            </Card>
            <Button icon={Trash2} label="Remove" onClick={() => void forget(draft)} />
          </div>
        ))}
      </div>
    </section>
  );
}

function Shipped() {
  const workspace = useWorkspace();
  const titleOf = (name: string) =>
    name
      .replace(/\.\w+$/, "")
      .split("-")
      .map(capitalised)
      .join(" ");
  return (
    <section>
      <h3>Or take one of ours apart</h3>
      <div class="cards">
        {workspace.engine.builtInTables().map((file) => (
          <Card
            key={file.name}
            title={titleOf(file.name)}
            text={() => workspace.format.decode(file.bytes)}
            onClick={() => workspace.open(file)}
          />
        ))}
      </div>
    </section>
  );
}

function NewTable() {
  const workspace = useWorkspace();
  const [title, setTitle] = useState("");
  const start = async (name: "blank" | "starter") =>
    startFrom(workspace, await templateText(name), title.trim() || USUAL_TITLE);
  return (
    <section class="new">
      <div>
        <h2>Build your own pinball table</h2>
        <p>Drag parts on to it, play it at once, and take it to your handheld as one file.</p>
        <label>
          What shall it be called?
          <input
            type="text"
            maxLength={30}
            placeholder={USUAL_TITLE}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
      </div>
      {TEMPLATES.map(([name, heading, words]) => (
        <Card
          key={name}
          title={heading}
          text={() => templateText(name)}
          onClick={() => void start(name)}
        >
          {words}
        </Card>
      ))}
    </section>
  );
}

export function WelcomeDialog() {
  const workspace = useWorkspace();
  const choose = () => chooseFiles(false, (files) => void takeFiles(workspace, files));
  const header = (
    <>
      <h1 class="logo">
        <span>OUTLANE</span>
      </h1>
      <Button icon={FolderOpen} label="Open a file" worded class="solid" onClick={choose} />
    </>
  );
  return (
    <Dialog title="Tables" class="welcome" header={header}>
      <NewTable />
      <Drafts />
      <Shipped />
    </Dialog>
  );
}
