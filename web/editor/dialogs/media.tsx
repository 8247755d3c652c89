// Adds a picture or a recording to the table.
import { useEffect, useState } from "preact/hooks";
import type { Embedding, MediaUse } from "../../engine/edit-types";
import type { TableFile } from "../../engine/engine";
import { notify } from "../../ui/notices";
import { useWorkspace, type Workspace } from "../model/workspace";
import { Dialog } from "../widgets/dialog";
import { Placing, type Use } from "./placing";

/** Time for the dialog to appear before the engine takes the page's thread. */
const PAINT_MS = 50;

/** Embeds the file once for each use, since that can take seconds. */
class Medium {
  private readonly made = new Map<MediaUse | undefined, Embedding>();

  constructor(
    readonly workspace: Workspace,
    readonly file: TableFile,
  ) {}

  /** Without a use, the engine chooses. */
  as(use?: MediaUse): Embedding {
    const { name, bytes } = this.file;
    const embedding =
      this.made.get(use) ?? this.workspace.source.current.embed(name, bytes, { as: use });
    this.made.set(use, embedding).set(embedding.embedded?.as ?? use, embedding);
    return embedding;
  }

  name(use: MediaUse): string {
    return this.as(use).embedded?.name ?? "";
  }

  use(use: MediaUse, title: string, words: string, more: Partial<Use> = {}): Use {
    const after = () => {
      more.after?.();
      const note = this.as(use).embedded?.note;
      setTimeout(() => note && notify(note));
    };
    return { title, words, change: () => this.as(use), ...more, after };
  }
}

async function pictureUses(medium: Medium): Promise<Use[]> {
  const { source } = medium.workspace;
  const floor = medium.use("floor", "The whole floor", "It is stretched under all the parts.");
  if (source.current.locate(["pixel_art"])) {
    return [
      floor,
      medium.use("sprite", "A sprite", "For the text to place."),
      medium.use("tile", "A tile", "Likewise."),
    ];
  }
  const { width, height } = await createImageBitmap(new Blob([medium.file.bytes])).catch(() => ({
    width: 1,
    height: 1,
  }));
  const sticker = medium.use(
    "image",
    "A sticker",
    "It keeps its shape, and goes where you put it.",
    {
      shape: width / height,
      change: ([left, top, right, bottom]) =>
        source.current.sequence(
          () => medium.as("image"),
          (table) =>
            table.addDrawing(
              [
                {
                  href: medium.name("image"),
                  position: [left, top],
                  extent: [right - left, bottom - top],
                },
              ],
              "art",
            ),
        ),
    },
  );
  return [floor, sticker];
}

function soundUses(medium: Medium): Use[] {
  const { source, recipe, tab } = medium.workspace;
  const sound = medium.use(
    "sound",
    "A sound",
    "It plays when the ball hits a part. You choose which next.",
    {
      after() {
        recipe.value = { id: "sound", sound: medium.name("sound") };
        tab.value = "rules";
      },
    },
  );
  const music = medium.use("music", "The music", "It plays round and round during a game.", {
    change: () =>
      source.current.sequence(
        () => medium.as("music"),
        (table) => table.set(["rules", "music"], medium.name("music")),
      ),
  });
  return medium.as().embedded?.as === "music" ? [music, sound] : [sound, music];
}

async function usesOf(medium: Medium): Promise<Use[] | string> {
  const { embedded, refusal = "" } = medium.as();
  return !embedded ? refusal : embedded.as === "floor" ? pictureUses(medium) : soundUses(medium);
}

export function MediaDialog({ file }: { file: TableFile }) {
  const workspace = useWorkspace();
  const [uses, setUses] = useState<Use[] | string>();
  useEffect(() => {
    const timer = setTimeout(
      () => void usesOf(new Medium(workspace, file)).then(setUses),
      PAINT_MS,
    );
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog title={`Add ${file.name}`} class="placing">
      {Array.isArray(uses) ? (
        <Placing uses={uses} />
      ) : (
        <p class={uses ? "verdict missed" : "note"}>{uses ?? "Reading it…"}</p>
      )}
    </Dialog>
  );
}
