// A page's ratings, which are fetched again until they have caught up with the results.

import { $ } from "../lib/dom.js";
import { refresher } from "../lib/refresh.js";

export const refresh = refresher("ratings");

setInterval(() => document.hidden || !$("#rerating") || refresh(), 2000);
