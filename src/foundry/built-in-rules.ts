// Each rule registers itself as its file loads, so a new file in a topic's folder needs no mention anywhere else.
import.meta.glob("../rules/*/**/*.ts", { eager: true });
