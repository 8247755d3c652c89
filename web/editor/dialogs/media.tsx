// Adds a picture or a recording to the table.
import { useEffect, useState } from "preact/hooks";
import type { Box, DrawnShape, Embedding, MediaUse, Point } from "../../engine/edit-types";
import type { TableFile } from "../../engine/engine";
import { notify } from "../../ui/notices";
import { minus, plus, times } from "../model/geometry";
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

function pixelArtUses(medium: Medium): Use[] {
  return [
    medium.use("floor", "The whole floor", "It is stretched under all the parts."),
    medium.use("sprite", "A sprite", "For the text to place."),
    medium.use("tile", "A tile", "Likewise."),
  ];
}

/** The smallest box of that shape that covers the table. */
function covering(size: Point, shape: number): Box {
  const width = Math.max(size[0], size[1] * shape);
  const spare = times(minus([width, width / shape], size), 0.5);
  return [...times(spare, -1).map(Math.floor), ...plus(size, spare).map(Math.ceil)] as Box;
}

function pictureUses(medium: Medium, shape: number): Use[] {
  const { source } = medium.workspace;
  const layIn = ([left, top, right, bottom]: Box) => {
    const picture: DrawnShape = {
      href: medium.name("image"),
      position: [left, top],
      extent: [right - left, bottom - top],
    };
    return source.current.sequence(
      () => medium.as("image"),
      (table) => table.addDrawing([picture], "art"),
    );
  };
  return [
    medium.use("image", "The whole floor", "It keeps its shape, so its edges may be cut off.", {
      change: () => layIn(covering(source.facts.value.size, shape)),
    }),
    medium.use("image", "A sticker", "It goes where you put it.", { shape, change: layIn }),
  ];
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
  const isPixelArt = medium.workspace.source.current.locate(["pixel_art"]);
  const picture = isPixelArt
    ? undefined
    : await createImageBitmap(new Blob([medium.file.bytes])).catch(() => undefined);
  const { embedded, refusal = "" } = medium.as(picture && "image");
  if (!embedded) {
    return refusal;
  }
  if (picture) {
    return pictureUses(medium, picture.width / picture.height);
  }
  return embedded.as === "floor" ? pixelArtUses(medium) : soundUses(medium);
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
