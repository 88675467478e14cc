// The sequence, in blocks that can be counted along: a new one starts wherever the numbers jump.
let letters = [];

function gapAfter(i) {
  const missing = parseInt(numberOf(i + 1)) - parseInt(numberOf(i)) - 1;
  return element("span", {className: "gap"}, missing > 0 ? `[${missing} missing]` : "[gap]");
}

function drawSequence() {
  const p = now.protein, blocks = document.createDocumentFragment();
  let block;
  letters = [...p.sequence].map((letter, i) => {
    if (p.breaks.has(i - 1)) blocks.append(gapAfter(i - 1));
    // A number with an insertion code is NaN, and so follows no other.
    const follows = i > 0 && numberOf(i) - numberOf(i - 1) === 1 && !p.breaks.has(i - 1);
    if (!follows || (numberOf(i) - 1) % 10 === 0) {
      blocks.append(block = element("span", {className: "block"}));
      block.dataset.start = numberOf(i);
    }
    const made = element(p.siteOf.has(i) ? "mark" : "span", {residue: i}, letter);
    if (p.withheld.has(i)) made.className = "withheld";
    return block.appendChild(made);
  });
  $("sequence").replaceChildren(blocks);
  $("sequence").scrollTop = 0;
}

function revealInSequence(i) {
  const box = $("sequence"), top = letters[i].offsetTop;
  if (top < box.scrollTop || top > box.scrollTop + box.clientHeight - 20) box.scrollTop = top - 40;
}

$("sequence").onpointerover = event => { if ("residue" in event.target) pointAt(event.target.residue); };
$("sequence").onclick = event => { if ("residue" in event.target) chooseResidue(event.target.residue); };

