// A list that shows the first page of a route, and adds another each time its button is pressed.

import { get, newestOnly } from './api.js';
import { fill } from './dom.js';

const LARGEST_PAGE = 200;

/** `draw` turns all the items so far into the list's children. */
export function pager({ list, more, size, draw }) {
  const newest = newestOnly();
  let request;
  let items = [];

  async function read(offset, limit) {
    const page = await newest(get(request.path, { ...request.parameters, offset, limit }));
    // A live result can shift between two pages.
    const earlier = items.slice(0, offset);
    const known = new Set(earlier.map((item) => item.id));
    const next = [...earlier, ...page.items.filter((item) => !known.has(item.id))];
    if (list.childElementCount === 0 || request.drawn !== JSON.stringify(next)) {
      const focused = list.contains(document.activeElement) && document.activeElement.id;
      request.drawn = JSON.stringify(next);
      fill(list, draw(next));
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    }
    items = next;
    request.end = offset + page.items.length;
    more.hidden = request.end >= page.total;
    return page;
  }

  more.onclick = () => read(request.end, size);
  return {
    /** Asked the same again, it keeps its length, and is drawn again only if it has changed. */
    load(path, parameters) {
      const key = JSON.stringify([path, parameters]);
      if (request?.key !== key) request = { key, path, parameters, end: 0 };
      return read(0, Math.min(LARGEST_PAGE, Math.max(size, request.end)));
    },
  };
}
