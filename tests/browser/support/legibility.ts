/** Runs in the page: `illegible()` lists the text of the top card, or else of the page, that is cut off or covered. */
export function watchText() {
  const SLACK = 1.5;
  const style = (element) => getComputedStyle(element);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => Math.min(right - left, bottom - top) > SLACK;
  const outAcross = (box, frame) =>
    box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const outDown = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const scrolls = (element) => /auto|scroll/.test(style(element).overflowY);
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, svg');

  /** Each line of each text, less the room above and below its letters, and each field and icon. */
  function piecesIn(scope) {
    const pieces = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let node; (node = walker.nextNode());) {
      const [element, text] = [node.parentElement, node.data.trim()];
      if (!text || !shows(element) || element.closest('select, textarea')) continue;
      range.selectNodeContents(node);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        if (hasArea(box)) pieces.push({ element, text, box });
      }
    }
    for (const element of scope.querySelectorAll(
      'select, textarea, input:not([type=radio]), .icon',
    ))
      if (shows(element))
        pieces.push({
          element,
          text: element.ariaLabel ?? element.labels[0].textContent,
          box: element.getBoundingClientRect(),
        });
    return pieces;
  }

  /** While a table can scroll further, its other cells come out from under a column that sticks to the right. */
  function rightEdgeOf(frame, element) {
    const canScroll = frame.scrollLeft + frame.clientWidth < frame.scrollWidth - SLACK;
    const stuck = [...((canScroll && element.closest('tr')?.children) || [])].find(
      (cell) => style(cell).position === 'sticky' && style(cell).right === '0px',
    );
    return stuck && !stuck.contains(element)
      ? stuck.getBoundingClientRect().left
      : frame.getBoundingClientRect().right;
  }

  /** What can be seen of a piece just now, or null if no scrolling would show all of it. */
  function seenOf({ element, box }) {
    let [reach, seen] = [box, box];
    const first = element.matches('textarea') ? element.parentElement : element;
    for (let frame = first; frame !== document.body; frame = frame.parentElement) {
      const { overflowX, contain, position } = style(frame);
      const clips = overflowX !== 'visible' || /paint|strict/.test(contain);
      const edges = frame.getBoundingClientRect();
      if (clips || frame.matches('button, label, .card, .news, .player')) {
        // Only a table may move sideways.
        if (
          overflowX === 'auto' &&
          frame.contains(element.closest('table')) &&
          !frame.matches('main, dialog')
        )
          reach = { ...shared(reach, reach), left: edges.left, right: edges.right };
        if (outAcross(reach, edges)) return null;
        if (scrolls(frame)) {
          const top = edges.top - frame.scrollTop;
          const isSlit = edges.height < Math.min(box.bottom - box.top, 44) - SLACK;
          if (isSlit || outDown(reach, { top, bottom: top + frame.scrollHeight })) return null;
          reach = { ...shared(reach, edges), top: edges.top, bottom: edges.bottom };
        } else if (outDown(reach, edges)) return null;
        seen = shared(seen, { ...shared(edges, edges), right: rightEdgeOf(frame, element) });
      }
      if (position === 'fixed') break;
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return outAcross(reach, screen) || outDown(reach, screen) ? null : seen;
  }

  function isCovered({ element, seen }) {
    const stack = document.elementsFromPoint(
      (seen.left + seen.right) / 2,
      (seen.top + seen.bottom) / 2,
    );
    const own = stack.findIndex((each) => each.contains(element));
    return stack.slice(0, Math.max(own, 0)).some((over) => {
      const { backgroundColor, backgroundImage } = style(over);
      const isPainted = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
      return !element.contains(over) && (isPainted || over.matches('canvas'));
    });
  }

  const ruler = new OffscreenCanvas(1, 1).getContext('2d');

  function isClipped(select) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight, appearance } =
      style(select);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = appearance === 'none' ? 0 : 20;
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    return ruler.measureText(select.selectedOptions[0]?.text ?? '').width > room + SLACK;
  }

  function faultsIn(scope) {
    const pieces = piecesIn(scope).map((piece) => ({ ...piece, seen: seenOf(piece) }));
    const inView = pieces.filter(({ seen }) => seen && hasArea(seen));
    const cut = pieces.filter(
      ({ seen, element }) => !seen || (element.matches('select') && isClipped(element)),
    );
    return [
      ...cut.map(({ text }) => `“${text}” is cut off`),
      ...inView.filter(isCovered).map(({ text }) => `“${text}” is covered`),
      ...inView.flatMap((piece, at) =>
        inView
          .slice(0, at)
          .filter(
            ({ seen, element }) => element !== piece.element && hasArea(shared(seen, piece.seen)),
          )
          .map(({ text }) => `“${piece.text}” lies over “${text}”`),
      ),
    ];
  }

  window.illegible = () => {
    // Only the top card can be hit.
    const scope =
      document.elementFromPoint(1, 1).closest('dialog') ?? document.querySelector('main');
    const faults = [];
    // What sticks may only come to lie over something further down.
    const steps = Math.ceil(scope.scrollHeight / scope.clientHeight);
    for (let step = scrolls(scope) ? Math.min(steps, 4) - 1 : 0; step >= 0; step--) {
      scope.scrollTop = step * scope.clientHeight;
      faults.push(...faultsIn(scope));
    }
    return [...new Set(faults)];
  };
}
