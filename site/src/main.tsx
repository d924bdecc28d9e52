import "./theme.css";
import "./page.css";
import { render } from "preact";
import { embedded, startNavigation } from "./state/navigation.ts";
import { App, Embed } from "./ui/App.tsx";
import { acceptDropsAndPastes } from "./ui/intake.ts";

startNavigation();
render(embedded ? <Embed /> : <App />, document.body);

if (!embedded) {
  acceptDropsAndPastes();
  // Where the browser refuses it, the site works online only.
  addEventListener("load", async () => {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {}
  });
}
