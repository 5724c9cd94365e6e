// The page that shares a link, when it stands alone and not over a table.

import { byId, copy } from "./page.js";

byId("copy-link").hidden = false;
byId("copy-link").addEventListener("click", () => copy("share-link"));
// A replay names its step, so that it can be taken up again there.
/** @type {HTMLAnchorElement} */ (byId("close-share")).hash = location.hash;
