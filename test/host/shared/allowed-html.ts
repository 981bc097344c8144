const words = (text: string): string[] => text.trim().split(/\s+/);

/** What survives sanitising. A subset of Foundry's list: frames and most of its custom elements are left out. */
export const ALLOWED_TAGS = words(`
  a abbr address article aside audio b blockquote br button caption cite code col colgroup datalist dd del details dfn div dl dt
  em enriched-content fieldset figcaption figure file-picker footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li
  main mark menu meter nav ol optgroup option output p pre progress prose-mirror q s samp section select small span
  strong sub summary sup table tbody td textarea tfoot th thead time tr u ul var video`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("aria-* autofocus class data-* dir draggable hidden id inert lang role spellcheck style tabindex title"),
  a: words("href name rel target"),
  audio: words("controls loop muted src"),
  button: words("disabled name type value"),
  col: words("span"),
  details: words("name open"),
  "enriched-content": words("enricher"),
  fieldset: words("disabled"),
  "file-picker": words("disabled name type value"),
  img: words("alt height src width"),
  input: words("checked disabled list max min name placeholder readonly required size step type value"),
  label: words("for"),
  meter: words("high low max min optimum value"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled label selected value"),
  output: words("for name"),
  progress: words("max value"),
  "prose-mirror": words("disabled name toggled value"),
  select: words("disabled multiple name required size"),
  td: words("colspan headers rowspan"),
  textarea: words("cols disabled name readonly required rows"),
  th: words("colspan headers rowspan scope"),
  time: words("datetime"),
  video: words("controls height loop muted src width"),
};

export const ALLOWED_SCHEMES = words("data http https mailto");
