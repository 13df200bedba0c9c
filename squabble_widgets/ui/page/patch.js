// Brings the page into line with a tree, touching only what differs.

/** @import { Branch, Tree } from "./types.js" */

/** Our own drawings by name. Nothing else is ever parsed as markup. @type {Map<string, string>} */
export const pictures = new Map();

/** The attributes that each element was last given. @type {WeakMap<Node, Record<string, string>>} */
const given = new WeakMap();

/** The branch that each element shows in full. @type {WeakMap<Node, Branch>} */
let shown = new WeakMap();

/** @param {string} tag @param {Record<string, string>} attributes */
const identity = (tag, attributes) =>
  `${tag} ${attributes["data-key"] ?? attributes.class?.split(" ")[0] ?? ""}`;

/** @param {Node} node */
function identityOf(node) {
  const attributes = given.get(node);
  return attributes ? identity(node.nodeName.toLowerCase(), attributes) : node.nodeName;
}

/**
 * @param {Element} stage
 * @param {Tree[]} trees
 * @returns {HTMLElement[]} The elements that are new.
 */
export function patch(stage, trees) {
  // Moving the focus lays the page out. That costs nothing now, and much half-way through a patch.
  for (const dialog of stage.querySelectorAll("dialog")) {
    if (!survives(dialog, stage, trees)) dialog.close(); // Gives the focus back to its opener.
  }
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && !survives(focused, stage, trees)) focused.blur();
  /** @type {HTMLElement[]} */
  const added = [];
  patchChildren(stage, trees, added);
  return added;
}

/**
 * Says whether an element will be kept when `parent` is patched.
 * @param {Element} element
 * @param {Element} parent
 * @param {Tree[]} trees
 * @returns {boolean}
 */
function survives(element, parent, trees) {
  const child = [...parent.children].find((other) => other.contains(element));
  if (!child) return true;
  const id = identityOf(child);
  const place = [...parent.children].filter((other) => identityOf(other) === id).indexOf(child);
  const heirs = trees.filter(
    (tree) => typeof tree !== "string" && identity(tree[0], tree[1]) === id,
  );
  return place < heirs.length && survives(element, child, /** @type {Branch} */ (heirs[place])[2]);
}

/** @param {Element} parent @param {Tree[]} trees @param {HTMLElement[]} added */
function patchChildren(parent, trees, added) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identityOf(node);
    spare.set(id, [...(spare.get(id) ?? []), node]);
  }
  const nodes = trees.map((tree) => {
    if (typeof tree === "string") {
      const text = spare.get("#text")?.shift() ?? document.createTextNode(tree);
      if (text.nodeValue !== tree) text.nodeValue = tree;
      return text;
    }
    let element = /** @type {HTMLElement} */ (spare.get(identity(tree[0], tree[1]))?.shift());
    if (!element) {
      element = document.createElement(tree[0]);
      added.push(element);
    }
    patchElement(element, tree, added);
    return element;
  });
  // Removing first leaves the rest where they are, which keeps their focus and animations.
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node)
      parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

/** @param {HTMLElement} element @param {Branch} branch @param {HTMLElement[]} added */
function patchElement(element, branch, added) {
  // A control's value changes without us, so its branch is never passed over.
  if (branch === shown.get(element) && !element.matches("[value], :has([value])")) return;
  shown.set(element, branch);

  const [, attributes, children] = branch;
  const before = given.get(element) ?? {};
  given.set(element, attributes);
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (before[name] !== value) element.setAttribute(name, value);
  }
  const picture = attributes["data-picture"];
  if (!picture) patchChildren(element, children, added);
  else if (picture !== before["data-picture"] || !element.firstChild) {
    element.innerHTML = pictures.get(picture) ?? "";
    // It was in a frame that got lost, and will come again with the same tree.
    if (!pictures.has(picture)) shown = new WeakMap();
  }
  if ("value" in attributes && element.matches("input, textarea, select")) {
    setValue(/** @type {HTMLInputElement} */ (element), attributes.value, before.value);
  }
}

/** @param {HTMLInputElement} control @param {string} value @param {string | undefined} before */
function setValue(control, value, before) {
  const reports = "input" in control.dataset || "change" in control.dataset;
  const inUse = control === document.activeElement && !control.matches("select");
  // What Python echoes lags behind what is being typed, and it hasn't seen a form's text at all.
  if (reports ? !inUse : value !== before) control.value = value;
}
