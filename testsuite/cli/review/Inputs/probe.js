// Uses the page as a reader would, and leaves what it saw in the document.
const shown = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const shownFiles = () => shown(".file > summary code").map((name) => name.textContent);
const state = () => ({files: shownFiles(), hunks: shown(".hunk").length, links: shown("#tree a").length});
function set(name, value) {
  const field = document.getElementById("filters").elements[name];
  field[field.type === "checkbox" ? "checked" : "value"] = value;
  field.dispatchEvent(new Event("input", {bubbles: true}));
  return state();
}

const seen = {all: state(), texts: {}, title: document.title};
for (const file of document.querySelectorAll(".file")) {
  const rows = [...file.querySelectorAll("tr:has(th)")];
  const side = (cell) => rows.filter((row) => row.cells[cell].textContent)
                             .map((row) => row.cells[cell + 1].textContent);
  seen.texts[file.querySelector("summary code").textContent] = [side(0), side(2)];
}
seen.unlabelled = shown(".hunk").filter((hunk) => !hunk.querySelector(".reasons dd")).length;
seen.deadLinks = [...document.links].filter((a) => !document.getElementById(a.hash.slice(1))).length;
seen.foreign = document.querySelectorAll("#injected, [src], link").length;
seen.card = document.querySelector(".card").innerText;

seen.byPath = set("path", "MAIN");
set("path", "");
seen.byAttention = set("attention", true);
set("attention", false);
shown(".rule").find((chip) => chip.textContent === "kernel.launch").click();
seen.byRule = state();
document.querySelector(".error a").click();
seen.afterLink = state();
set("reasons", false);
seen.reasons = shown(".reasons").length;
seen.folded = [shown(".folded").length];
document.querySelector(".fold button").click();
seen.folded.push(shown(".folded").length);
document.body.textContent = "SEEN " + encodeURIComponent(JSON.stringify(seen));
