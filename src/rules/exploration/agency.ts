import type { Rule } from "../../core/extension/rule.ts";
import { text } from "../../core/base/text.ts";

/** A player can break in on the DM at any time, with a button or a key. */
export const agency: Rule<{ pause: boolean }> = {
  id: "agency",
  options: { pause: false },

  interruption: () => "interrupt",
  commands: () => ({
    interrupt: { run: (draft) => void draft.announce(text("agency.note", { name: draft.sender.name })) },
  }),
  prompts({ title }) {
    if (title.key !== "agency.note") return [];
    return [
      {
        id: `interrupt-${title.data?.name}`,
        label: title,
        buttons: [],
        urgency: this.options.pause ? "pause" : "notify",
      },
    ];
  },
};
