// Starts the game if this browser can run it, and otherwise shows why not.
// It is inline and plain, because modules don't load from a file, nor in an old browser.

(() => {
  const lobby = /** @type {HTMLElement} */ (document.getElementById("loading"));

  if (location.protocol === "file:") lobby.dataset.state = "file";
  else if (typeof WebAssembly !== "object") lobby.dataset.state = "unable";
  else {
    const script = document.createElement("script");
    script.type = "module";
    script.src = String(lobby.dataset.start);
    script.onerror = () => {
      lobby.dataset.state = "failed";
    };
    lobby.dataset.state = "loading";
    document.head.append(script);
  }
})();
