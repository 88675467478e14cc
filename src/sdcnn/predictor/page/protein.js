// One protein: its verdict and sites, tied to the track, the sequence and the structure.
const isWeak = site => site.chance < run.cutoff;

function verdict() {
  const p = now.protein, threshold = run.threshold.toFixed(2);
  const chance = p.chance === null ? "" : `Probability of binding ${ligandName}: ${decimals(p.chance)}. `;
  if (p.sites.length) {
    const assumed = p.chance < run.cutoff ? ` That is under the cutoff of ${decimals(run.cutoff)}, which --assume-binding set aside.` : "";
    return `${chance.trim()}${assumed} ${plural(p.sites.length, "site")}, of ${plural(p.siteOf.size, "residue")}.`;
  }
  if (p.firstPassOnly) {
    return `${chance}No site is called: that is so low that the protein stopped at the first pass, ` +
      `and its scores are those of the model fast. For those of ${run.model}, run again with --assume-binding.`;
  }
  if (p.withheld.size) {
    return `${chance}No site is called, since that is under the cutoff of ${decimals(run.cutoff)}. ` +
      `The threshold of ${threshold} is reached by ${[...p.withheld].map(nameOf).join(" ")}. ` +
      "To have them called, run again with --assume-binding.";
  }
  const best = highest(0, p.length);
  return `${chance}No site is called, since no residue reaches the threshold of ${threshold}. ` +
    `The highest is ${nameOf(best)}, at ${scoreOf(best)}.`;
}

function pointAt(i) {
  if (i === now.residue && i !== null) return;
  const p = now.protein, site = p.siteOf.get(now.residue = i);
  const role = site !== undefined ? `, in site ${site + 1}` : p.withheld.has(i) ? ", withheld" : "";
  const touched = p.ligands.filter(ligand => ligand.positions.includes(i)).map(ligand => `; touches ${ligand.name}`);
  $("readout").textContent = i === null ? "Point at a residue, or choose a site." : `${nameOf(i)}: probability ${scoreOf(i)}${role}${touched.join("")}`;
  for (const old of document.querySelectorAll(".pointed")) old.classList.remove("pointed");
  for (const part of [letters[i], ...document.querySelectorAll(`.chip[value="${i}"]`)]) part?.classList.add("pointed");
  markTrack();
  drawStructure();
}

function chooseResidue(i) {
  pointAt(i);
  revealInTrack(i);
  revealInSequence(i);
}

function chooseSite(n) {
  const p = now.protein, {positions, chance} = p.sites[now.site = n], [first, last] = [positions[0], positions.at(-1)];
  [...$("site-rows").children].forEach((row, other) => row.classList.toggle("chosen", other === n));
  for (const [i, site] of p.siteOf) letters[i].classList.toggle("chosen", site === n && p.sites.length > 1);
  if (p.centres) aimAt(positions);
  showStretch((first + last + 1) / 2, 1.1 * (last - first) + 20);
  revealInSequence(first);
  pointAt(null);
  const judged = chance === null ? "" : `probability ${decimals(chance)}, `;
  $("readout").textContent = `Site ${n + 1}: ${judged}${plural(positions.length, "residue")} from ${nameOf(first)} to ${nameOf(last)}`;
}

function chip(i, ...children) {
  const onclick = event => {
    event.stopPropagation();
    chooseResidue(i);
  };
  const point = () => pointAt(i), className = now.protein.siteOf.has(i) ? "chip predicted" : "chip";
  return element("button", {className, value: i, onclick, onfocus: point, onpointerenter: point}, nameOf(i), ...children);
}

function drawTables() {
  const p = now.protein, percent = share => `${Math.round(100 * share)}%`;
  $("site-rows").replaceChildren(...p.sites.map((site, n) => {
    const chips = site.positions.map(i => chip(i, element("small", {}, ` ${scoreOf(i)}`)));
    const row = tableRow([element("button", {}, `Site ${n + 1}`), site.ligand, decimals(site.chance), chips]);
    return Object.assign(row, {className: isWeak(site) ? "weak" : "", onclick: () => chooseSite(n)});
  }));
  $("uncalled").replaceChildren(...p.uncalled.map(({positions, text}) =>
    element("p", {}, `A pocket of ${plural(positions.length, "residue")} ${text} `, ...positions.map(i => chip(i)))));
  $("contact-rows").replaceChildren(...p.ligands.map(({name, positions}) => {
    const found = positions.filter(i => p.siteOf.has(i)).length;
    return tableRow([`${name}: ${found} of ${positions.length} predicted`, positions.map(i => chip(i))]);
  }));
  $("template-rows").replaceChildren(...p.templates.map(([id, identity, coverage, evalue]) =>
    tableRow([id, percent(identity), percent(coverage), evalue.toExponential(1)])));
}

function showProtein(listed) {
  const p = withDetails(listed);
  Object.assign(now, {protein: p, site: null, residue: null});
  document.title = `${p.id}: predicted binding sites`;
  $("name").textContent = p.id;
  $("description").textContent = p.description;
  $("verdict").textContent = verdict();
  $("sites").hidden = $("copy").hidden = !p.sites.length;
  $("contacts").hidden = $("ligand-key").hidden = !p.ligands.length;
  $("templates").hidden = !p.templates.length;
  $("structure").hidden = !p.centres;
  drawTables();
  drawSequence();
  showStretch(0, Infinity);
  resetStructure();
  pointAt(null);
}

function describeRun() {
  const more = (list, count) => count > list.length ? [`and ${count - list.length} more`] : [];
  const withSites = proteins.filter(p => p.siteCount).length, threshold = run.threshold.toFixed(2);
  $("about").textContent = `sdcnn ${run.version}, model ${run.model}${run.assumeBinding ? ", with --assume-binding" : ""}. ` +
    `Sites for ${ligandName} in ${withSites.toLocaleString("en")} of ${plural(proteins.length, "protein")}.` +
    (run.noteCount ? ` ${plural(run.noteCount, "note")} on the input, at the end.` : "");
  $("track-title").textContent = `Probability of binding ${ligandName}, by residue`;
  const cutoff = `its site's probability of binding ${ligandName} reaches the cutoff of ${decimals(run.cutoff)}`;
  $("rule").textContent = `A residue is called if its probability reaches the threshold of ${threshold}` + (
    run.cutoff === null ? ". This model takes every protein for a binder." :
    run.assumeBinding ? `. Without --assume-binding, it would also be needed that ${cutoff}.` : `, and ${cutoff}.`);
  $("files").textContent = `Input: ${[...run.files, ...more(run.files, run.fileCount)].join(", ")}`;
  $("notes").hidden = !run.noteCount;
  $("notes").open = run.noteCount <= 10;
  $("note-count").textContent = `Skipped records and other notes (${run.noteCount})`;
  $("note-rows").replaceChildren(...[...run.notes, ...more(run.notes, run.noteCount)].map(note => element("li", {}, note)));
}

addEventListener("resize", () => {
  drawTrack();
  drawStructure();
});

