// The data, and what every part of the page uses.
const CALLED = "#c44e00", UNCALLED = "#6fa8cf", WITHHELD = "#e8b48f", OBSERVED = "#00795a";
const INK = "#1c2630", MUTED = "#566470";
const $ = id => document.getElementById(id);
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const plural = (count, word) => `${count.toLocaleString("en")} ${word}${count === 1 ? "" : "s"}`;
const decimals = chance => chance?.toFixed(3) ?? "";

const lines = $("data").textContent.split("\n");
const run = JSON.parse(lines.pop());
const proteins = lines.map(line => {
  const tab = line.indexOf("\t");
  return Object.assign(JSON.parse(line.slice(0, tab)), {unparsed: line.slice(tab + 1)});
});
const ligandName = run.ligand === "unnamed" ? "the ligand" : run.ligand;

// The protein that is open, and the site and residue that are pointed at, from 0.
const now = {protein: null, site: null, residue: null};

function withDetails(listed) {
  const p = {breaks: [], ligands: [], ...listed, ...JSON.parse(listed.unparsed)};
  p.percents = Uint8Array.from(atob(p.percents), letter => letter.charCodeAt(0));
  p.siteOf = new Map(p.sites.flatMap((site, n) => site.positions.map(i => [i, n])));
  p.withheld = new Set(p.withheld);
  p.breaks = new Set(p.breaks);
  return p;
}

const numberOf = i => now.protein.numbering?.[i] ?? String(i + 1);
const nameOf = i => now.protein.sequence[i] + numberOf(i);
const scoreOf = i => (now.protein.percents[i] / 100).toFixed(2);

// Users' text only ever enters the page as text nodes.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const tableRow = cells => element("tr", {}, ...cells.map(cell => element("td", {}, ...[cell].flat())));

