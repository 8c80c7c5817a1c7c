// One file, so that all of these share a browser.
import "./find.ts";
import "./inspect.ts";
import "./oracle.ts";
import "./seeing.ts";
import "./target.ts";
import "./text.ts";
