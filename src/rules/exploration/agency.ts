import { registerRule, text, type Rule } from "../../core/index.ts";

/** A player can break in on the DM at any time, with a button or a key. */
export const agency: Rule<{ pause: boolean }> = {
  id: "agency",
  options: { pause: false },

  on: {
    constants(constants) {
      constants.interruptCommand = "interrupt";
    },
  },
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

registerRule(agency, { topic: "exploration", books: ["orcon"], position: 65 });
