// Puts the page's own words into the language chosen in the app, or else into the browser's.

{
  /** @param {"sessionStorage" | "localStorage"} storage @returns {string} */
  const chosen = (storage) => {
    try {
      return JSON.parse(window[storage].getItem("squabble:settings-1") || "{}").language;
    } catch {
      return ""; // The browser keeps nothing.
    }
  };
  const wishes = [chosen("sessionStorage"), chosen("localStorage"), ...navigator.languages];
  const codes = wishes.map((wish) => String(wish).toLowerCase().split("-")[0]);
  for (const element of document.querySelectorAll("[data-versions]")) {
    const versions = JSON.parse(element.getAttribute("data-versions") || "{}");
    const language = codes.find((code) => versions[code]);
    if (!language) continue;
    element.textContent = versions[language];
    document.documentElement.lang = language;
  }
}
