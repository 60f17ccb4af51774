import { controls } from "./controls.js";
import { element } from "./dom.js";
import { listenToKeys } from "./keyboard.js";
import { panel } from "./panel.js";
import { player } from "./player.js";
import { slice } from "./slice.js";
import { openStage } from "./stage.js";
import { watch } from "./store.js";

// First, because it sets the theme from which the drawings take their colours.
watch(controls());
watch(player());

const stage = openStage();
watch(panel(stage ? [] : ["This browser has no WebGL 2, so the page shows one level at a time."]));
if (stage) {
  watch(stage.watcher);
} else {
  element("space").replaceWith(element("slice"));
  element("tools").hidden = true;
  element("cutting").style.display = "none";
}
watch(slice());
listenToKeys(stage?.camera);
document.body.dataset.ready = "true";
