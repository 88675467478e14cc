// The track of probabilities. One drawing serves the screen, the printer and the saved figures.
const TRACK = {left: 44, right: 14, height: 130, lane: 14, fewest: 20};
const shown = {first: 0, count: 1};

const colourOf = i => now.protein.siteOf.has(i) ? CALLED : now.protein.withheld.has(i) ? WITHHELD : UNCALLED;
const stepAt = width => (width - TRACK.left - TRACK.right) / shown.count;

// Of the residues that share a pixel, the one to draw and to point at.
function highest(from, to) {
  let best = from;
  for (let i = from; i < to; i++) if (now.protein.percents[i] > now.protein.percents[best]) best = i;
  return best;
}

function trackLegend(width, top) {
  const p = now.protein, parts = [];
  const keys = [
    [UNCALLED, "not called"],
    p.sites.length && [CALLED, "called"],
    p.withheld.size && [WITHHELD, "withheld"],
    p.ligands.length && [OBSERVED, "observed contact"],
    [MUTED, `threshold, ${run.threshold.toFixed(2)}`, "4 4"],
    p.breaks.size && [INK, "gap in the chain", "1 2"],
  ].filter(Boolean);
  let x = TRACK.left, y = top;
  for (const [colour, text, dashes] of keys) {
    const length = 32 + 6 * text.length;
    if (x + length > width) [x, y] = [TRACK.left, y + 16];
    const line = dashes ? {"stroke-dasharray": dashes} : {"stroke-width": 9};
    parts.push(shape("path", {d: `M${x} ${y - 4}h13`, stroke: colour, ...line}), shape("text", {x: x + 17, y}, text));
    x += length;
  }
  return [parts, y + 8];
}

function trackAxes(width, x, y) {
  const parts = [], floor = y(0), end = width - TRACK.right, step = stepAt(width);
  parts.push(shape("path", {d: `M${TRACK.left} ${y(1)}V${floor}H${end}`, stroke: MUTED, fill: "none"}));
  parts.push(shape("path", {d: `M${TRACK.left} ${y(run.threshold)}H${end}`, stroke: MUTED, "stroke-dasharray": "4 4"}));
  for (const share of [0, 0.5, 1]) {
    parts.push(shape("text", {x: TRACK.left - 5, y: y(share) + 4, "text-anchor": "end"}, share.toFixed(1)));
  }
  parts.push(shape("text", {transform: `translate(12 ${y(0.5)}) rotate(-90)`, "text-anchor": "middle"}, "Probability"));
  const tick = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4].find(t => t * step > 52) ?? 2e4;
  for (let i = shown.first, last = -Infinity; i < shown.first + shown.count; i++) {
    if (now.protein.breaks.has(i)) {
      parts.push(shape("path", {d: `M${x(i) + step / 2} ${y(1)}V${floor}`, stroke: INK, "stroke-dasharray": "1 2"}));
    }
    if (numberOf(i) % tick === 0 && x(i) - last > 36) {
      last = x(i);
      parts.push(shape("path", {d: `M${last} ${floor}v4`, stroke: MUTED}));
      parts.push(shape("text", {x: last, y: floor + 15, "text-anchor": "middle"}, numberOf(i)));
    }
  }
  return parts;
}

// Below the axis: a lane for the sites, and one for each bound ligand.
function trackLanes(x, top, bar) {
  const p = now.protein, parts = [], inView = i => i >= shown.first && i < shown.first + shown.count;
  const ticks = (positions, y) => positions.filter(inView).map(i => `M${x(i)} ${y}v9`).join("");
  const label = (text, y) => shape("text", {x: TRACK.left - 5, y: y + 8, "text-anchor": "end"}, text);
  if (p.sites.length) parts.push(label("Sites", top));
  p.sites.forEach((site, n) => {
    const [from, to] = [site.positions[0], site.positions.at(-1)].map(i => clamp(i, shown.first - 0.5, shown.first + shown.count - 0.5));
    if (from === to && !inView(from)) return;
    const box = {x: x(from) - 2, y: top, width: x(to) - x(from) + 4, height: 9, fill: CALLED};
    parts.push(shape("rect", {...box, opacity: n === now.site ? 0.45 : 0.2, "data-site": n, cursor: "pointer"}));
    parts.push(shape("path", {d: ticks(site.positions, top), stroke: CALLED, "stroke-width": bar, "pointer-events": "none"}));
  });
  if (p.sites.length) top += TRACK.lane;
  for (const ligand of p.ligands) {
    parts.push(label(ligand.name.split(" ")[0], top));
    parts.push(shape("path", {d: ticks(ligand.positions, top), stroke: OBSERVED, "stroke-width": bar}));
    top += TRACK.lane;
  }
  return [parts, top];
}

function trackDrawing(width, title) {
  const p = now.protein, step = stepAt(width), top = title ? 36 : 10, end = shown.first + shown.count;
  const x = i => +(TRACK.left + (i - shown.first + 0.5) * step).toFixed(2);
  const y = share => top + TRACK.height * (1 - share);
  const together = Math.max(1, Math.floor(1 / step)), bar = Math.max(step * 0.85, 1.2);
  const bars = {[UNCALLED]: "", [WITHHELD]: "", [CALLED]: ""};
  for (let from = shown.first; from < end; from += together) {
    const i = highest(from, Math.min(from + together, end));
    bars[colourOf(i)] += `M${x(i)} ${y(0)}V${y(p.percents[i] / 100).toFixed(1)}`;
  }
  const [lanes, below] = trackLanes(x, y(0) + 22, bar);
  const [legend, height] = trackLegend(width, below + 28);
  const axisName = p.numbering ? "Residue, in the structure's numbering" : "Residue";
  const drawing = shape("svg",
    {viewBox: `0 0 ${width} ${height}`, "font-family": "Arial, Helvetica, sans-serif", "font-size": 11, fill: INK},
    shape("rect", {width, height, fill: "#fff"}),
    ...Object.entries(bars).map(([stroke, d]) => shape("path", {d, stroke, "stroke-width": bar})),
    ...trackAxes(width, x, y), ...lanes, ...legend,
    shape("text", {x: (width + TRACK.left) / 2, y: below + 9, "text-anchor": "middle"}, axisName));
  if (title) drawing.append(shape("text", {x: TRACK.left, y: 20, "font-size": 14, "font-weight": "bold"}, title));
  return drawing;
}

function drawTrack() {
  $("track").replaceChildren(trackDrawing($("track").clientWidth));
  $("track").firstChild.append(shape("path", {id: "cursor", stroke: INK, "pointer-events": "none"}));
  $("track-out").disabled = $("track-all").disabled = shown.count === now.protein.length;
  markTrack();
}

function markTrack() {
  const i = now.residue, inView = i !== null && i >= shown.first && i < shown.first + shown.count;
  const x = TRACK.left + (i - shown.first + 0.5) * stepAt($("track").clientWidth);
  $("cursor").setAttribute("d", inView ? `M${x} 4v${TRACK.height + 6}` : "");
}

function showStretch(middle, count) {
  const length = now.protein.length;
  shown.count = Math.min(length, Math.max(TRACK.fewest, Math.round(count)));
  shown.first = clamp(Math.round(middle - shown.count / 2), 0, length - shown.count);
  drawTrack();
}

function zoomTrack(factor, about = now.residue) {
  const middle = shown.first + shown.count / 2;
  const fixed = about !== null && Math.abs(about - middle) <= shown.count / 2 ? about : middle;
  showStretch(fixed + (middle - fixed) / factor, shown.count / factor);
}

// Zoom in only as far as it takes to tell the residue from its neighbours.
function revealInTrack(i) {
  const clear = Math.min(shown.count, $("track").clientWidth / 2);
  if (clear < shown.count || i < shown.first || i >= shown.first + shown.count) showStretch(i, clear);
}

function residueUnder(event) {
  const step = stepAt($("track").clientWidth), reach = step < 2 ? 3 / step : 0;
  const at = shown.first + (event.clientX - $("track").getBoundingClientRect().left - TRACK.left) / step;
  const [from, to] = [at - reach, at + reach].map(i => clamp(Math.floor(i), shown.first, shown.first + shown.count - 1));
  return highest(from, to + 1);
}

let trackDrag = null;
$("track").onpointerdown = event => {
  trackDrag = {x: event.clientX, middle: shown.first + shown.count / 2, site: event.target.dataset.site, moved: false};
  $("track").setPointerCapture(event.pointerId);
};
$("track").onpointermove = event => {
  const shift = trackDrag && event.clientX - trackDrag.x;
  if (trackDrag && shown.count < now.protein.length && (trackDrag.moved ||= Math.abs(shift) > 5)) {
    showStretch(trackDrag.middle - shift / stepAt($("track").clientWidth), shown.count);
  } else pointAt(residueUnder(event));
};
$("track").onpointerup = event => {
  if (trackDrag?.site) chooseSite(+trackDrag.site);
  else if (trackDrag && !trackDrag.moved) chooseResidue(residueUnder(event));
  trackDrag = null;
};
$("track").onpointercancel = () => { trackDrag = null; };
$("track").onwheel = event => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomTrack(Math.exp(-clamp(event.deltaY, -50, 50) / 100), residueUnder(event));
};
$("track").onkeydown = event => {
  const i = now.residue ?? shown.first - 1, called = [...now.protein.siteOf.keys()].sort((a, b) => a - b);
  const target = {
    ArrowLeft: i - 1, ArrowRight: i + 1, Home: 0, End: Infinity,
    ArrowUp: called.findLast(n => n < i) ?? i, ArrowDown: called.find(n => n > i) ?? i,
  }[event.key];
  const factor = {"+": 2, "=": 2, "-": 0.5}[event.key];
  if ((target === undefined && !factor) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (factor) zoomTrack(factor);
  else chooseResidue(clamp(target, 0, now.protein.length - 1));
};
$("track-in").onclick = () => zoomTrack(2);
$("track-out").onclick = () => zoomTrack(0.5);
$("track-all").onclick = () => showStretch(0, Infinity);

