// The picture of a kind of part.
import { SquareDashed } from "lucide";
import { useWorkspace } from "../model/workspace";
import { Icon } from "./button";
import { Picture } from "./picture";

export function Sample({ type }: { type: string }) {
  const samples = useWorkspace().samples.value;
  const isUnseen = samples.has(type) && !samples.get(type);
  return isUnseen ? (
    <span class="picture unseen">
      <Icon of={SquareDashed} />
    </span>
  ) : (
    <Picture of={samples.get(type)} />
  );
}
