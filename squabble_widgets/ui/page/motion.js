// Flies cards to and from named spots as they leave and join the page.

const FLIGHT = { duration: 450, easing: "cubic-bezier(.4, 0, .2, 1)" };

/**
 * @param {HTMLElement} root
 * @returns {() => (added: HTMLElement[]) => void} Call it before a change, and its result after.
 */
export function watchFlights(root) {
  /** @param {string | undefined} name */
  const spot = (name) =>
    name ? root.querySelector(`[data-spot="${CSS.escape(name)}"]`)?.getBoundingClientRect() : null;

  return () => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
    const flyers = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("[data-fly-to]")]);
    const leaving = flyers.map((element) => ({ element, from: element.getBoundingClientRect() }));
    return (added) => {
      // These are all measured before any moves, or each would lay the page out again.
      const arriving = added.flatMap((element) => {
        const from = spot(element.dataset.flyFrom);
        return from ? { element, start: towards(element.getBoundingClientRect(), from) } : [];
      });
      for (const { element, from } of leaving) {
        const to = !element.isConnected && spot(element.dataset.flyTo);
        if (to) sendOff(root, element, from, to);
      }
      for (const { element, start } of arriving) element.animate([start, {}], FLIGHT);
    };
  };
}

/** @param {HTMLElement} root @param {HTMLElement} element @param {DOMRect} from @param {DOMRect} to */
function sendOff(root, element, from, to) {
  const origin = root.getBoundingClientRect();
  const ghost = root.appendChild(document.createElement("div"));
  ghost.className = "sq-ghost";
  ghost.inert = true;
  ghost.append(...[...element.querySelectorAll("svg")].slice(-1));
  Object.assign(ghost.style, {
    left: `${from.left - origin.left}px`,
    top: `${from.top - origin.top}px`,
    width: `${from.width}px`,
  });
  ghost.animate([{}, towards(from, to)], FLIGHT).onfinish = () => ghost.remove();
}

/** @param {DOMRect} here @param {DOMRect} there */
function towards(here, there) {
  const x = there.left + there.width / 2 - (here.left + here.width / 2);
  const y = there.top + there.height / 2 - (here.top + here.height / 2);
  return { translate: `${x}px ${y}px`, scale: "0.2", opacity: 0.4 };
}
