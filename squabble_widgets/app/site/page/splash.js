// Starts the game if this browser can run it, and otherwise shows why not.
// It is inline and plain, because modules don't load from a file, nor in an old browser.

(() => {
  const splash = /** @type {HTMLElement} */ (document.getElementById("loading"));

  if (location.protocol === "file:") splash.dataset.state = "file";
  else if (typeof WebAssembly !== "object") splash.dataset.state = "unable";
  else {
    const script = document.createElement("script");
    script.type = "module";
    script.src = String(splash.dataset.start);
    script.onerror = () => {
      splash.dataset.state = "failed";
    };
    splash.dataset.state = "loading";
    document.head.append(script);
  }
})();
