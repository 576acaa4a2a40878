/**
 * A browser's "Translate this page" swaps text nodes for <font> elements, and Preact would go on writing to
 * the nodes that were taken out. So they are put back, empty, beside their translation, which is dropped as
 * soon as Preact changes anything in that element.
 */
import { type ComponentChildren, options } from "preact";
import { pageTranslated } from "../words/language";

/** For each element that shows a translation, its own text nodes and what they said. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node) => node.nodeName === "FONT";

function putBack({ target, removedNodes, nextSibling }: MutationRecord) {
  const texts = originals.get(target) ?? new Map<Text, string>();
  originals.set(target, texts);
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    if (node.data) texts.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function dropTranslation(parent: Node, rewritten: Node[]) {
  const texts = originals.get(parent);
  if (!texts) return;
  originals.delete(parent);
  for (const node of [...parent.childNodes]) if (isTranslation(node)) node.remove();
  for (const [node, said] of texts) if (!rewritten.includes(node)) node.data = said;
}

function reconcile(records: MutationRecord[], observer: MutationObserver) {
  const translated = new Set(
    records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
  );
  const changed = records.map(({ target }) => target);
  for (const record of records.reverse()) {
    const { target, addedNodes, removedNodes } = record;
    const parent = target instanceof Text ? target.parentNode : target;
    if (translated.has(target)) putBack(record);
    else if (parent && !translated.has(parent)) {
      // "Show original" may bring a copy of the text.
      if (originals.has(parent) && [...removedNodes].some(isTranslation)) {
        for (const node of addedNodes)
          if (node instanceof Text && !originals.get(parent)?.has(node)) node.remove();
      }
      dropTranslation(parent, changed);
    }
  }
  observer.takeRecords();
  if (translated.size) pageTranslated.value = true;
}

/** Gives each name in a sentence, as `isolate` marks it, an element of its own. */
function setNamesApart(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(setNamesApart);
  if (typeof child !== "string" || !child.includes("\u2068")) return child;
  const parts = child.split(/[\u2068\u2069]/);
  return <span>{parts.map((part, index) => (index % 2 ? <bdi key={index}>{part}</bdi> : part))}</span>;
}

/** A <bdi> holds a name, and is never translated. */
export function allowPageTranslation() {
  new MutationObserver(reconcile).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    if (type === "bdi") Object.assign(props, { translate: false });
    else if (pageTranslated.peek() && typeof type === "string" && type !== "option") {
      props.children = setNamesApart(props.children);
    }
    next?.(vnode);
  };
}
