// The chain in 3D.
const camera = {};
let projected = [];

const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));

// Centre on these residues, or on the whole chain if there are none.
function aimAt(positions) {
  const atoms = positions?.map(i => now.protein.centres[i]) ?? now.protein.centres;
  const middle = [0, 1, 2].map(axis => atoms.reduce((sum, atom) => sum + atom[axis], 0) / atoms.length);
  const radius = atoms.reduce((most, atom) => Math.max(most, distance(atom, middle)), 8) + 4;
  Object.assign(camera, {middle, radius, zoom: 1, x: 0, y: 0});
}

function resetStructure() {
  if (!now.protein.centres) return;
  Object.assign(camera, {yaw: 0, pitch: 0});
  aimAt(now.protein.sites[now.site ?? 0]?.positions);
  drawStructure();
}

// Each label takes the first free place around its residue, or is left out.
function drawLabels(pen, points, reach) {
  const taken = [];
  Object.assign(pen, {font: "12px system-ui, sans-serif", fillStyle: INK, strokeStyle: "#fff", lineWidth: 3, lineJoin: "round"});
  for (const {i, x, y} of points) {
    const text = nameOf(i), width = pen.measureText(text).width;
    const places = [[reach, 4], [-reach - width, 4], [-width / 2, -reach], [-width / 2, reach + 10]];
    const clear = a => taken.every(b => a.x > b.x + b.width + 3 || b.x > a.x + a.width + 3 || Math.abs(a.y - b.y) > 13);
    const covers = a => points.some(b => b.x > a.x - 4 && b.x < a.x + a.width + 4 && Math.abs(a.y - 4 - b.y) < 10);
    const open = places.map(([dx, dy]) => ({x: x + dx, y: y + dy, width})).filter(clear);
    const free = open.find(a => !covers(a)) ?? open[0];
    if (!free) continue;
    taken.push(free);
    pen.strokeText(text, free.x, free.y);
    pen.fillText(text, free.x, free.y);
  }
}

function drawStructure() {
  const p = now.protein, canvas = $("view");
  if (!p.centres) return;
  const width = canvas.clientWidth, height = canvas.clientHeight, pen = canvas.getContext("2d");
  const sharpness = Math.max(2, devicePixelRatio), scale = camera.zoom * Math.min(width, height) / (2 * camera.radius);
  [canvas.width, canvas.height] = [width * sharpness, height * sharpness];
  pen.scale(sharpness, sharpness);
  const turn = (a, b, angle) => [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
  const project = atom => {
    const [x, behind] = turn(atom[0] - camera.middle[0], atom[2] - camera.middle[2], camera.yaw);
    const [y, z] = turn(atom[1] - camera.middle[1], behind, camera.pitch);
    return {x: width / 2 + camera.x + x * scale, y: height / 2 + camera.y - y * scale, z};
  };
  const disc = ({x, y}, radius) => {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  };
  projected = p.centres.map((atom, i) => ({i, ...project(atom)}));
  const ligandAtoms = p.ligands.flatMap(ligand => ligand.atoms.map(project));
  Object.assign(pen, {lineCap: "round", lineWidth: Math.max(1, 0.35 * scale)});
  for (const point of [...projected, ...ligandAtoms].sort((a, b) => a.z - b.z)) {
    const {i, x, y, z} = point, heat = p.percents[i] / 100, far = clamp((1 - z / camera.radius) / 2, 0, 1);
    const colour = `hsl(25 ${Math.min(heat * 200, 100)}% ${42 + 44 * (0.2 + 0.8 * far) * (1 - heat)}%)`;
    pen.strokeStyle = pen.fillStyle = i === undefined ? OBSERVED : colour;
    pen.beginPath();
    // Half a bond to each neighbour, unless the chain is broken there.
    for (const other of [projected[i - 1], projected[i + 1]]) {
      if (!other || p.breaks.has(Math.min(i, other.i))) continue;
      pen.moveTo(x, y);
      pen.lineTo((x + other.x) / 2, (y + other.y) / 2);
    }
    pen.stroke();
    disc(point, (p.siteOf.has(i) ? 0.75 : i === undefined ? 0.45 : 0.18) * scale);
    pen.fill();
  }
  const pointed = projected[now.residue];
  if (pointed) {
    Object.assign(pen, {strokeStyle: INK, lineWidth: 2});
    disc(pointed, 0.75 * scale + 3);
    pen.stroke();
  }
  const named = projected.filter(({i}) => p.siteOf.has(i) && i !== now.residue && (now.site ?? p.siteOf.get(i)) === p.siteOf.get(i));
  named.sort((a, b) => p.percents[b.i] - p.percents[a.i]);
  drawLabels(pen, [pointed ?? [], named].flat(), 0.75 * scale + 4);
}

function moveCamera(dx, dy, pans, zoom = 1) {
  if (pans) [camera.x, camera.y] = [camera.x + dx, camera.y + dy];
  else [camera.yaw, camera.pitch] = [camera.yaw - dx / 100, camera.pitch + dy / 100];
  camera.zoom = clamp(camera.zoom * zoom, 0.05, 40);
  drawStructure();
}

// The nearest within a fingertip, with called residues preferred.
function residueInView(event) {
  const away = ({i, x, y}) => Math.hypot(x - event.offsetX, y - event.offsetY) - 5 * now.protein.siteOf.has(i);
  const nearest = projected.reduce((a, b) => away(b) < away(a) ? b : a);
  return away(nearest) < 14 ? nearest.i : null;
}

const fingers = new Map();
let travelled = 0;
$("view").onpointerdown = event => {
  fingers.set(event.pointerId, [event.clientX, event.clientY]);
  $("view").setPointerCapture(event.pointerId);
  travelled = 0;
};
$("view").onpointermove = event => {
  const before = fingers.get(event.pointerId), after = [event.clientX, event.clientY];
  if (!before) return pointAt(residueInView(event));
  const other = [...fingers.values()].find(place => place !== before);
  const [dx, dy] = after.map((value, axis) => (value - before[axis]) / fingers.size);
  const pinch = other ? distance(after, other) / distance(before, other) : 1;
  fingers.set(event.pointerId, after);
  travelled += Math.hypot(dx, dy);
  moveCamera(dx, dy, other || event.shiftKey || event.buttons > 1, Number.isFinite(pinch) ? pinch : 1);
};
$("view").onpointerup = $("view").onpointercancel = event => {
  fingers.delete(event.pointerId);
  const residue = event.type === "pointerup" && travelled < 5 ? residueInView(event) : null;
  if (residue !== null) chooseResidue(residue);
};
// One finger may scroll the page, but two are ours.
$("view").addEventListener("touchmove", event => { if (event.touches.length > 1) event.preventDefault(); }, {passive: false});
$("view").oncontextmenu = event => event.preventDefault();
$("view").onwheel = event => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  moveCamera(0, 0, false, Math.exp(-clamp(event.deltaY, -50, 50) / 200));
};
$("view").onkeydown = event => {
  const [dx, dy, zoom] = {
    ArrowLeft: [-15, 0, 1], ArrowRight: [15, 0, 1], ArrowUp: [0, -15, 1], ArrowDown: [0, 15, 1],
    "+": [0, 0, 1.3], "=": [0, 0, 1.3], "-": [0, 0, 1 / 1.3],
  }[event.key] ?? [];
  if (!zoom || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  moveCamera(dx, dy, event.shiftKey, zoom);
};
$("view-in").onclick = () => moveCamera(0, 0, false, 1.3);
$("view-out").onclick = () => moveCamera(0, 0, false, 1 / 1.3);
$("view-reset").onclick = resetStructure;
$("view-all").onclick = () => {
  aimAt();
  drawStructure();
};

