// Lists what is out of place on a page that should fit the screen.
(wholeNames) => {
  const faults = [];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const inside = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const say = (fault, element) => faults.push(`${fault}: ${element.textContent.trim().slice(0, 30)}`);
  const apart = (elements, room) => {
    const boxes = elements.map(box);
    boxes.forEach((one, i) => {
      if (!inside(one, room)) say("outside", elements[i]);
      if (boxes.slice(i + 1).some((other) => overlap(one, other))) say("overlap", elements[i]);
    });
  };

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  const felt = box(document.querySelector(".felt"));
  apart(all(".seat, .spread .card, .notes"), felt);
  for (const seat of all(".seat")) {
    apart(all(".name, .tools, .bust-chance b, .card, .no-cards", seat), box(seat));
  }
  apart(all("#remaining, #pile, .rail .button:not([hidden])"), box(document.querySelector(".rail")));
  apart(all(".bar a, .fixed"), box(document.querySelector(".bar")));
  for (const panel of all(".panel")) apart([...panel.children], box(panel));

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
}
