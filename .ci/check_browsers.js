// Holds the styles and scripts to what the oldest browsers that we name can do, by MDN's data.

const { readdirSync, readFileSync } = require("node:fs");
const mdn = require("@mdn/browser-compat-data");
const { parse, walk } = require("css-tree");

const OLDEST = { chrome: 105, firefox: 115, safari: 16 };
// A browser that lacks one of these shows the same page, a little less polished.
const OPTIONAL = [
  ...["@page", "font-variant-emoji", "forced-color-adjust"],
  ...["scrollbar-color", "text-wrap"],
  ...["requestFullscreen", "exitFullscreen"], // Without these, the button is hidden.
];

/** The first of the oldest browsers that lacks a feature, if any does. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]].flat().some(({ version_added: since, flags, prefix }) => {
      return !flags && !prefix && parseFloat(String(since).replace("≤", "")) <= OLDEST[browser];
    });
  return support && Object.keys(OLDEST).find((browser) => !has(browser));
}

/** Every feature of a name, at any depth of a part of the data. */
function byName(tree, found = new Map()) {
  for (const [key, feature] of Object.entries(tree).filter(([key]) => key !== "__compat")) {
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

const FUNCTIONS = byName(mdn.css.types);
const MEMBERS = byName(mdn.javascript.builtins, byName(mdn.api));

/** What a stylesheet uses, apart from what it guards with @supports, or also gives a prefix. */
function inStyles(text) {
  const used = [];
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name, property } = node;
    const use = (what, ...features) => used.push([what, features]);
    const { properties, selectors, types } = mdn.css;
    const owner = this.declaration?.property;
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") use(`@${name}`, mdn.css["at-rules"][name]);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) use("&", selectors.nesting);
    if (type === "Raw" && node.value.includes("{")) use(node.value, selectors.nesting);
    if (type.startsWith("Pseudo")) use(`:${name}`, selectors[name]);
    if (type === "Nth" && node.selector) use("of", selectors["nth-child"].of_syntax);
    if (type === "FeatureRange") use("a range", mdn.css["at-rules"].media.range_syntax);
    if (type === "Declaration") {
      if (OPTIONAL.includes(property) || text.includes(`-webkit-${property}:`)) return walk.skip;
      use(property, properties[property]);
    }
    if (type === "Identifier" && owner) use(`${owner}: ${name}`, properties[owner]?.[name]);
    if (type === "Function") use(`${name}()`, ...(FUNCTIONS.get(name) ?? []));
    if (type === "Operator" && owner === "content") use("alt text", properties.content.alt_text);
    if (type === "Dimension") {
      const size = { d: "dynamic", s: "small", l: "large" }[node.unit.match(/^(.)v/)?.[1]];
      use(node.unit, types.length[size ? `viewport_percentage_units_${size}` : node.unit]);
    }
  });
  return used;
}

/** A script's types are not known here, so a call passes if anything that is so called does. */
function inScript(text) {
  const names = [...text.matchAll(/(?:\.|new )(\w+)\(/g)].map(([, name]) => name);
  return names.map((name) => [name, MEMBERS.get(name) ?? []]);
}

for (const [folder, usedIn] of Object.entries({ "static/css": inStyles, "static/js": inScript })) {
  for (const file of readdirSync(folder, { recursive: true }).filter((name) =>
    name.includes("."),
  )) {
    for (const [what, features] of new Map(usedIn(readFileSync(`${folder}/${file}`, "utf8")))) {
      if (OPTIONAL.includes(what) || !features.length || !features.every(lacking)) continue;
      const browser = lacking(features[0]);
      console.log(`${folder}/${file}: ${browser} ${OLDEST[browser]} lacks ${what}`);
      process.exitCode = 1;
    }
  }
}
