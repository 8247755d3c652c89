// Saves the table, and says where a handheld wants it.
import { Download, Gamepad2, Globe } from "lucide";
import { useState } from "preact/hooks";
import { download } from "../../ui/files";
import { pageFile, tableFile } from "../model/exports";
import { useWorkspace } from "../model/workspace";
import { Button, Icon } from "../widgets/button";
import { Dialog } from "../widgets/dialog";
import { counted } from "../widgets/words";

/** See docs/handhelds.md and docs/library.md. */
const FOLDERS = [
  ["Onion", "Roms/OUTLANE", "on the card. It appears under Games, Pinball."],
  ["MinUI, NextUI", "Roms/Pinball (OUTLANE)", "on the card. It appears under Pinball."],
  ["muOS", "ROMS/Outlane", "on the card. It appears in that folder."],
  [
    "ArkOS, Knulli, ROCKNIX",
    "bios/outlane/tables",
    "on the card, making the folders if need be. It appears in Outlane's list, under Ports.",
  ],
  [
    "RetroArch",
    "system/outlane/tables",
    "in RetroArch's folder. It appears in Outlane's list. Or just choose it with Load Content.",
  ],
] as const;

function Destination() {
  const [chosen, choose] = useState<(typeof FOLDERS)[number]>(FOLDERS[0]);
  return (
    <div class="destination">
      <div class="chips">
        {FOLDERS.map((folder) => (
          <button
            type="button"
            key={folder[0]}
            aria-pressed={folder === chosen}
            onClick={() => choose(folder)}
          >
            {folder[0]}
          </button>
        ))}
      </div>
      <p>
        With Outlane installed, copy the file to <code>{chosen[1]}</code> {chosen[2]}
      </p>
    </div>
  );
}

export function SaveDialog() {
  const workspace = useWorkspace();
  const [file] = useState(() => tableFile(workspace));
  const { valid } = workspace.source.table.value;
  const faults = workspace.analysis.faultCount.value;
  const savePage = async () => {
    const page = await pageFile(file);
    download(page.name, page.text);
  };
  return (
    <Dialog title="Save your table" class="save">
      {!valid && (
        <p class="verdict missed">The text has a mistake. You can save it, but it will not play.</p>
      )}
      {valid && faults > 0 && (
        <p class="verdict fair">It plays, but Check has {counted(faults, "thing")} to look at.</p>
      )}
      <section>
        <Icon of={Gamepad2} />
        <div>
          <h3>For your handheld</h3>
          <p>One file, with its pictures and sounds inside. Open it here to work on it again.</p>
          <Button
            icon={Download}
            label={`Save ${file.name}`}
            worded
            class="primary"
            onClick={() => download(file.name, file.bytes)}
          />
          <Destination />
        </div>
      </section>
      <section>
        <Icon of={Globe} />
        <div>
          <h3>For a friend</h3>
          <p>
            A web page with the game and your table inside. It plays in a browser, with nothing to
            install.
          </p>
          <Button
            icon={Download}
            label="Save a web page"
            worded
            class="solid"
            disabled={!valid}
            onClick={() => void savePage()}
          />
        </div>
      </section>
    </Dialog>
  );
}
