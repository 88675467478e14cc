// The list of proteins, and the address that holds the protein, the search, the sort and the page.
const PAGE_ROWS = 15, PRINTED_ROWS = 300;
const COLUMNS = {
  id: "Protein", description: "Description", length: "Length",
  ...(run.cutoff !== null && {chance: `P(binds ${run.ligand})`}),
  ...(run.judged > 1 && {likeliest: "Likeliest"}), siteCount: "Sites", called: "Residues",
};
const byId = new Map(proteins.map(p => [p.id, p]));
const address = () => new URLSearchParams(location.hash.slice(1));
let found = [], foundFor;

// The names that a search may match exactly: the id, its parts, and UniProt's or NCBI's gene name.
const namesOf = p => [p.id, ...p.id.split(/[|_]/), p.description.match(/(?:\bGN=|\bgene(?:_symbol)?[=:])([^\s\]]+)/)?.[1] ?? ""];

function matches(search, sort) {
  const key = sort.replace(/^-/, ""), words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const kept = proteins.filter(p => words.every(w => (p.text ??= `${p.id} ${p.description}`.toLowerCase()).includes(w)));
  if (Object.hasOwn(COLUMNS, key)) {
    const compare = typeof proteins[0][key] === "number" ? (a, b) => a - b : new Intl.Collator("en", {numeric: true}).compare;
    kept.sort((a, b) => (key === sort ? 1 : -1) * compare(a[key], b[key]));
  }
  const isExact = p => words.length === 1 && namesOf(p).some(name => name.toLowerCase() === words[0]);
  return [...kept.filter(isExact), ...kept.filter(p => !isExact(p))];
}

function go(changes, how = "pushState") {
  const next = address();
  for (const [key, value] of Object.entries(changes)) value ? next.set(key, value) : next.delete(key);
  if (String(next) !== String(address())) history[how](null, "", `#${next}`);
  render();
}

function openProtein(p) {
  go({protein: p.id});
  $("name").focus({preventScroll: true});
  $("name").scrollIntoView();
}

function listRow(p) {
  const text = key => key === "chance" ? decimals(p.chance) : p[key];
  const cells = Object.keys(COLUMNS).map(key => element("td", {className: key, title: text(key)}, text(key)));
  const onkeydown = event => { if (event.key === "Enter") openProtein(p); };
  const className = p.id === now.protein.id ? "chosen" : "";
  return element("tr", {className, tabIndex: 0, onclick: () => openProtein(p), onkeydown}, ...cells);
}

function drawRows(first, count) {
  const rows = found.slice(first, first + count);
  $("rows").replaceChildren(...rows.map(listRow));
  $("count").textContent = rows.length ? `${first + 1} to ${first + rows.length} of ${found.length}` : "no match";
}

const pageNow = () => clamp(parseInt(address().get("page")) || 1, 1, Math.max(1, Math.ceil(found.length / PAGE_ROWS)));

function render() {
  const [id, search, sort] = ["protein", "search", "sort"].map(key => address().get(key) ?? "");
  const listed = byId.get(id) ?? proteins[0];
  if (listed.id !== now.protein?.id) showProtein(listed);
  if (foundFor !== `${sort} ${search}`) [found, foundFor] = [matches(search, sort), `${sort} ${search}`];
  if ($("search").value !== search) $("search").value = search;
  for (const heading of $("headings").children) {
    heading.ariaSort = {[heading.className]: "ascending", [`-${heading.className}`]: "descending"}[sort] ?? null;
  }
  drawRows((pageNow() - 1) * PAGE_ROWS, PAGE_ROWS);
  $("previous").disabled = pageNow() === 1;
  $("next").disabled = pageNow() * PAGE_ROWS >= found.length;
}

function showFromTop(changes) {
  go(changes);
  if ($("list").getBoundingClientRect().top < 0) $("list").scrollIntoView();
}

function sortBy(key) {
  const first = typeof proteins[0][key] === "number" ? `-${key}` : key, other = first === key ? `-${key}` : key;
  showFromTop({sort: address().get("sort") === first ? other : first, page: ""});
}

$("headings").append(...Object.entries(COLUMNS).map(([key, name]) =>
  element("th", {className: key, onclick: () => sortBy(key)}, element("button", {}, name))));
// A new search is one step for Back, however many letters it has.
$("search").oninput = () => go({search: $("search").value, page: ""}, address().has("search") ? "replaceState" : "pushState");
$("search").onkeydown = event => { if (event.key === "Enter" && found.length) openProtein(found[0]); };
$("previous").onclick = () => showFromTop({page: pageNow() - 1});
$("next").onclick = () => showFromTop({page: pageNow() + 1});
addEventListener("popstate", render);
addEventListener("beforeprint", () => {
  drawRows(0, PRINTED_ROWS);
  $("track").replaceChildren(trackDrawing(700), $("cursor"));
});
addEventListener("afterprint", () => {
  render();
  drawTrack();
});

$("list").hidden = proteins.length === 1;
describeRun();
render();
if (byId.has(address().get("protein"))) $("name").scrollIntoView();
