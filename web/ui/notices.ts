// Short messages that come and go.
import { element } from "./dom";

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;
const list = element("div", { className: "notices", role: "status" });

export function notify(text: string): void {
  const notice = element("p", {}, text);
  // A modal dialog covers all that is outside it.
  (document.querySelector("dialog[open]") ?? document.body).append(list);
  list.append(notice);
  if (list.children.length > MOST_SHOWN) {
    list.firstChild?.remove();
  }
  setTimeout(() => notice.remove(), SHOWN_MS);
}

export function clearNotices(): void {
  list.replaceChildren();
}
