"use strict";
const form = document.getElementById("filters");
const filters = form.elements;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function applyFilters() {
  const path = filters.path.value.toLowerCase();
  const rule = filters.rule.value;
  const attention = filters.attention.checked;
  const isNarrowed = rule !== "" || attention;
  document.body.classList.toggle("terse", !filters.reasons.checked);
  document.body.classList.toggle("narrowed", isNarrowed);
  for (const chip of all(".rule")) chip.classList.toggle("chosen", chip.textContent === rule);

  for (const file of all(".file")) {
    for (const hunk of all(".hunk", file))
      hunk.hidden = (rule !== "" && !hunk.querySelector(".chosen")) ||
                    (attention && !hunk.querySelector(".error, .warning, .left"));
    file.hidden = !file.querySelector("summary code").textContent.toLowerCase().includes(path) ||
                  (isNarrowed && !file.querySelector(".hunk:not([hidden])"));
    document.querySelector(`#tree a[href="#${file.id}"]`).hidden = file.hidden;
  }
  for (const folder of all("#tree details")) folder.hidden = !folder.querySelector("a:not([hidden])");
  document.getElementById("nothing").hidden = all(".file").some((file) => !file.hidden);
}

// A link leads to its target even where that is filtered out or folded away.
function reveal(target) {
  if (target?.closest("[hidden]")) {
    filters.path.value = filters.rule.value = "";
    filters.attention.checked = false;
    applyFilters();
  }
  const details = target?.closest("details");
  if (details) details.open = true;
}

form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", ({target}) => {
  target.closest(".fold")?.remove();
  const link = target.closest("a");
  if (link) reveal(document.getElementById(link.hash.slice(1)));
  if (target.matches(".rule")) {
    filters.rule.value = filters.rule.value === target.textContent ? "" : target.textContent;
    const top = target.getBoundingClientRect().top;
    applyFilters();
    window.scrollBy(0, target.getBoundingClientRect().top - top);
  }
});
applyFilters();
