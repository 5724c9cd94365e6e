// Lists what is out of place on a page that should fit the screen.
(wholeNames) => {
  const faults = [];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  // For what must be there, so that a renamed class cannot pass for a page with no faults.
  const each = (selectors, root = document) =>
    selectors.flatMap((selector) => {
      const found = all(selector, root);
      if (!found.length) faults.push(`nothing matches ${selector}`);
      return found;
    });
  const box = (element) => element.getBoundingClientRect();
  const inside = (a, b) =>
    a.left >= b.left - 1 &&
    a.right <= b.right + 1 &&
    a.top >= b.top - 1 &&
    a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const say = (fault, element) =>
    faults.push(`${fault}: ${element.textContent.trim().slice(0, 30)}`);
  const apart = (candidates, room) => {
    const elements = candidates.filter((one) => one.getClientRects().length);
    const boxes = elements.map(box);
    boxes.forEach((one, i) => {
      if (!inside(one, room)) say("outside", elements[i]);
      if (boxes.slice(i + 1).some((other) => overlap(one, other))) say("overlap", elements[i]);
    });
  };

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const isTable = location.pathname.endsWith("/deal");
  const asked = new URLSearchParams(location.search);
  const within = (selector) => box(document.querySelector(selector));
  apart([...each([isTable ? ".seat" : ".spread .card"]), ...all(".notes")], within(".felt"));
  for (const seat of all(".seat")) {
    const parts = each([".name", ".tools > *", ".card, .no-cards"], seat);
    apart([...parts, ...all(".bust-chance b", seat)], box(seat));
  }
  const stock = isTable ? ["#remaining", "#pile"] : ["#remaining"];
  apart(each([...stock, ".rail .button:not(.menu *)"]), within(".rail"));
  apart(each(asked.has("seed") ? [".bar a", ".fixed"] : [".bar a"]), within(".bar"));
  const isShown = (element) => element.getClientRects().length > 0;
  if (asked.has("panel")) apart(each([".panel > *"]).filter(isShown), within(".panel"));

  const share = (element) => parseFloat(getComputedStyle(element).fontSize) / innerHeight;
  for (const name of all(".name")) {
    const range = new Range();
    range.selectNodeContents(name);
    const size = share(name) * innerHeight;
    if (range.getBoundingClientRect().height > box(name).height + size / 2) say("cut", name);
    if (wholeNames && range.getClientRects().length > 1) say("broken", name);
    if (wholeNames && share(name) < 0.03) say("small", name);
  }
  if (share(document.querySelector("#remaining")) < 0.03) faults.push("the count is small");
  return faults;
};
