// Shows whichever dialog is open.
import { useWorkspace } from "../model/workspace";
import { DrawingDialog } from "./drawing";
import { HelpDialog } from "./help";
import { MediaDialog } from "./media";
import { PlayDialog } from "./play";
import { SaveDialog } from "./save";
import { WelcomeDialog } from "./welcome";

export function Dialogs() {
  const shown = useWorkspace().dialog.value;
  switch (shown?.kind) {
    case "welcome":
      return <WelcomeDialog />;
    case "save":
      return <SaveDialog />;
    case "help":
      return <HelpDialog />;
    case "play":
      return <PlayDialog {...shown} />;
    case "drawing":
      return <DrawingDialog key={shown} file={shown.file} />;
    case "media":
      return <MediaDialog key={shown} file={shown.file} />;
    default:
      return null;
  }
}
