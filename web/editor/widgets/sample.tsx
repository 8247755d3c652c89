// The picture of a kind of part.
import { SquareDashed } from "lucide";
import { useWorkspace } from "../model/workspace";
import { Icon } from "./button";
import { Picture } from "./picture";

export function Sample({ type }: { type: string }) {
  const { samples, isUnseen } = useWorkspace();
  return isUnseen(type) ? (
    <span class="picture unseen">
      <Icon of={SquareDashed} />
    </span>
  ) : (
    <Picture of={samples.value.get(type)} />
  );
}
