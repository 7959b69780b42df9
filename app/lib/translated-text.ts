/**
 * A browser's translator swaps each text node for an element of its own. React goes on using the
 * original, so a changed price would stay stale, and removing the text would crash the page. This
 * puts the original back whenever React needs it; the translator then translates it afresh.
 */
export function surviveTranslation(): void {
  const standIns = new WeakMap<Node, ChildNode>();
  const known = new WeakSet<Node>();

  function restore(original: Node | null): void {
    note(observer.takeRecords());
    const standIn = original && !original.parentNode && standIns.get(original);
    if (standIn) standIn.replaceWith(original);
  }

  function note(records: MutationRecord[]): void {
    for (const {
      type,
      target,
      addedNodes,
      removedNodes,
      previousSibling,
      nextSibling,
    } of records) {
      if (type === "characterData") restore(target);
      const [original] = removedNodes;
      if (!(original instanceof Text)) continue;
      // The swap is one step, or two: the stand-in is put beside the text, which is then removed.
      const beside = [previousSibling, nextSibling].find(
        (node) => node?.nodeName === "FONT" && !known.has(node),
      );
      const standIn = addedNodes[0] ?? beside;
      if (!standIn) continue;
      known.add(standIn);
      standIns.set(original, standIn as ChildNode);
      observer.observe(original, { characterData: true });
    }
  }

  const observer = new MutationObserver(note);
  observer.observe(document, { childList: true, subtree: true });

  // Where a translator has merged or moved the text, there is nothing to put back. The page goes on.
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    if (child.parentNode !== this) restore(child);
    return child.parentNode ? (removeChild.call(child.parentNode, child) as Child) : child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    this: Node,
    child: Child,
    before: Node | null,
  ): Child {
    if (before && before.parentNode !== this) restore(before);
    return insertBefore.call(this, child, before?.parentNode === this ? before : null) as Child;
  };
}
