import "./theme.css";
import "./page.css";
import { render } from "preact";
import { embedded, startNavigation } from "./state/navigation.ts";
import { App, Embed } from "./ui/App.tsx";
import { acceptDropsAndPastes } from "./ui/intake.ts";
import { listenToKeysAndClicks } from "./ui/keys.ts";

function start() {
  startNavigation();
  render(embedded ? <Embed /> : <App />, document.body);
  if (embedded) return;

  acceptDropsAndPastes();
  listenToKeysAndClicks();
  // Where the browser refuses it, the site works online only.
  addEventListener("load", async () => {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {}
  });
}

// Otherwise preflight.ts has said why the page cannot work here.
if (!document.getElementById("unfit")) start();
