// Says why the page cannot work, where that is so. The build puts this in index.html as a classic
// script, since a module would not even load from disk, in a sandbox or in an old browser.

function explain(cause: string) {
  const note = document.createElement("p");
  note.id = "unfit";
  note.setAttribute("role", "alert");
  note.style.cssText = "max-width:36em;margin:3em auto;padding:0 1em;font:18px/1.5 sans-serif";
  note.textContent = cause;
  document.body.appendChild(note);
}

/** Each came with the oldest supported version of Safari, Chrome and Firefox, in that order. */
const isRecent = () =>
  "CompressionStream" in window &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  "toSorted" in Array.prototype;

if (location.protocol === "file:") {
  explain(
    "Puzzlescope cannot run from a file on disk, because browsers load its solver only from a " +
      "web server. In its folder, run “python3 -m http.server”, then open http://localhost:8000.",
  );
} else if (window.origin === "null") {
  explain(
    "Puzzlescope cannot run in this sandboxed frame. Open it in a tab of its own, or add " +
      "allow-same-origin to the frame's sandbox attribute.",
  );
} else if (!isRecent()) {
  explain(
    "This browser is too old for Puzzlescope, which needs Safari 16.4, Chrome 111, Firefox 115 " +
      "or later.",
  );
} else {
  const onFailure = ({ target }: Event) => {
    if (!(target instanceof HTMLScriptElement) || !target.src.startsWith(window.origin)) return;
    explain("Puzzlescope could not be downloaded. Check your connection and reload the page.");
  };
  addEventListener("error", onFailure, true);
}
