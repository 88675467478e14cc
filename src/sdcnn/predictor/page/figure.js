// Taking results out of the page: the track as a figure, and the sites as text.
const FIGURE_WIDTH = 900, PNG_SCALE = 3;

function figure() {
  const title = `${now.protein.id.slice(0, 60)}: predicted binding of ${ligandName} (sdcnn, ${run.model})`;
  const drawing = trackDrawing(FIGURE_WIDTH, title), {width, height} = drawing.viewBox.baseVal;
  drawing.setAttribute("width", width);
  drawing.setAttribute("height", height);
  return new XMLSerializer().serializeToString(drawing);
}

function download(blob, ending) {
  const name = now.protein.id.replace(/^[.-]|[^\w.-]/g, "_").slice(0, 100);
  const link = element("a", {href: URL.createObjectURL(blob), download: `${name}.sdcnn.${ending}`});
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function sitesAsText() {
  const p = now.protein, id = p.id.replace(/^[=+@"-]/, "'$&");  // A spreadsheet would run a formula.
  const rows = p.sites.map((site, n) => [id, n + 1, site.ligand, decimals(site.chance), site.positions.map(nameOf).join(" ")]);
  return [["id", "site", "ligand", "probability", "residues"], ...rows].map(row => `${row.join("\t")}\n`).join("");
}

$("save-svg").onclick = () => download(new Blob([figure()], {type: "image/svg+xml"}), "svg");
$("save-png").onclick = async () => {
  const image = element("img", {src: `data:image/svg+xml,${encodeURIComponent(figure())}`});
  await image.decode();
  const canvas = element("canvas", {width: image.width * PNG_SCALE, height: image.height * PNG_SCALE});
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob(blob => download(blob, "png"));
};
// The copy event works on a plain http:// share too, where navigator.clipboard does not exist.
$("copy").onclick = () => {
  document.addEventListener("copy", event => {
    event.clipboardData.setData("text/plain", sitesAsText());
    event.preventDefault();
    $("readout").textContent = `Copied ${plural(now.protein.sites.length, "site")}.`;
  }, {once: true});
  document.execCommand("copy");
};

