import { Refusal } from "../../core/base/text.ts";
import { actionsOf } from "../controls/controls.ts";
import { GritApp } from "../panels/grit-app.ts";
import { checkOpen } from "../migrations/gate.ts";
import { notify } from "../base/refusals.ts";
import { template } from "../base/system.ts";
import { t } from "../base/words.ts";
import { reportOf, runSelfCheck, type Finding } from "./run.ts";
import { STEPS } from "./steps.ts";

const ICONS = { passed: "check", failed: "xmark", skipped: "minus", waiting: "ellipsis" };

/** These outlast the window, which may be closed and opened again during a run. */
let findings: Finding[] = [];
let running = false;

const redraw = () => void foundry.applications.instances.get("grit5e-self-check")?.render();

async function run(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("dmOnly");
  checkOpen();
  if (running) return;
  [running, findings] = [true, []];
  redraw();
  await runSelfCheck((finding) => {
    findings.push(finding);
    redraw();
  });
  running = false;
  redraw();
}

export class SelfCheckWindow extends GritApp {
  static override DEFAULT_OPTIONS = {
    id: "grit5e-self-check",
    classes: ["grit5e", "grit-self-check"],
    window: { title: "GRIT.selfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, top: 60 },
    actions: actionsOf<SelfCheckWindow>({ run, copy: (app) => app.#copy() }),
  };

  static override PARTS = { body: { template: template("setup/self-check") } };

  protected view() {
    const steps = [...Object.keys(STEPS), "cleanUp"].map((step) => {
      const { state = "waiting", causes = [] } = findings.find((finding) => finding.step === step) ?? {};
      const note = state === "skipped" ? t("selfCheck.alone") : causes[0]?.split("\n")[0];
      return {
        label: t(`selfCheck.step.${step}`),
        state,
        said: t(`selfCheck.state.${state}`),
        icon: ICONS[state],
        note,
      };
    });
    const count = findings.filter(({ state }) => state === "failed").length;
    const done = !running && findings.length > 0;
    const verdict = count ? t("selfCheck.failures", { count }) : t("selfCheck.sound");
    return { steps, running, verdict: done && verdict, report: done && reportOf(findings) };
  }

  protected async change(): Promise<void> {}

  /** A browser offers its clipboard only over HTTPS or on localhost. Elsewhere the report is left selected. */
  async #copy(): Promise<void> {
    this.element.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(reportOf(findings));
      notify("info", t("selfCheck.copied"));
    } catch {
      notify("info", t("selfCheck.selected"));
    }
  }
}
