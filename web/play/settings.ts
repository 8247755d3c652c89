// The options that the page offers and remembers. The engine gives their labels and values.
import type { Option, Session } from "../engine/session";
import type { Player } from "../player/player";
import { MOST_PIXELS } from "../player/screen";
import { element } from "../ui/dom";
import { recall, remember } from "./preferences";

/** These include every option of the engine's own Settings page. The rest are for cabinets, or are
    chosen by the page. */
const GROUPS = {
  Picture: ["camera", "pixel_scrolling", "contrast_ball", "reduce_flashing", "reduce_shake"],
  Sound: ["music_volume", "effects_volume"],
  Game: ["speed", "tilt"],
  Gamepad: ["layout", "soft_flips", "pads", "rumble"],
  Nudging: ["sensor", "nudge_gain_x", "nudge_gain_y", "nudge_invert_x", "nudge_invert_y"],
};

const DETAIL = {
  key: "detail",
  label: "Detail",
  help: "A smaller picture opens sooner, and suits a slow device.",
  choices: [
    { value: "full", label: "The screen's own" },
    { value: "reduced", label: "Reduced, for speed" },
  ],
};
const REDUCED_PIXELS = 960 * 540;

/** What the device itself says about its user, for options that they have not chosen. */
function deviceDefault(key: string): string | undefined {
  const query = {
    sensor: "(pointer: coarse)",
    reduce_shake: "(prefers-reduced-motion)",
    reduce_flashing: "(prefers-reduced-motion)",
  }[key];
  return query && matchMedia(query).matches ? "enabled" : undefined;
}

function row(option: Option, change: (value: string) => void): HTMLElement {
  const choices = option.choices.map(({ value, label }) =>
    element("option", { value }, label.charAt(0).toUpperCase() + label.slice(1)),
  );
  const select = element("select", {}, ...choices);
  select.value = option.value;
  select.addEventListener("change", () => change(select.value));
  return element("label", { title: option.help }, element("span", {}, option.label), select);
}

export class Settings {
  private readonly session: Session;

  constructor(private readonly player: Player) {
    this.session = player.session;
    for (const key of Object.values(GROUPS).flat()) {
      const value = recall(`outlane_${key}`) ?? deviceDefault(key);
      if (value) {
        this.session.setOption(key, value);
      }
    }
    this.setDetail(recall(DETAIL.key) ?? "full");
  }

  /** Takes an option's whole key. */
  private change(key: string, value: string): void {
    this.session.setOption(key, value);
    remember(key, value);
  }

  /** A form with the present values. */
  form(): HTMLElement[] {
    const value = this.player.screen.mostPixels === MOST_PIXELS ? "full" : "reduced";
    const detail = row({ ...DETAIL, value }, (chosen) => {
      this.setDetail(chosen);
      remember(DETAIL.key, chosen);
    });
    return Object.entries(GROUPS).flatMap(([heading, keys]) => [
      element("h3", {}, heading),
      ...(heading === "Picture" ? [detail] : []),
      ...keys
        .map((key) => this.session.option(key))
        .map((option) => row(option, (chosen) => this.change(option.key, chosen))),
    ]);
  }

  private setDetail(detail: string): void {
    this.player.screen.mostPixels = detail === "reduced" ? REDUCED_PIXELS : MOST_PIXELS;
  }
}
