import base64
import os
import shutil
import time
from xml.etree import ElementTree

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from structure_files import STEP, atom, residues, seqres, text

MARKUP = '</script><!--<img src=x onerror="document.title=1"> & <b>bold</b>'
LINKER = "GSEPATSGSETPGTSESATPESGPGSEPAT" * 40


class Page:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def open(self, fragment="", width=1280):
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": width < 600}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.driver.get("about:blank")
        self.driver.get(f"{(self.folder / 'r.html').as_uri()}#{fragment}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def __getitem__(self, selector):
        return self.all(selector)[0]

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def touch(self, *steps):
        """Each step has the fingers' places."""
        kinds = ["touchStart", *["touchMove"] * (len(steps) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*steps, []], strict=True):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            self.driver.execute_cdp_cmd(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
            )

    def download(self, button, name):
        self[button].click()
        for _ in range(100):
            if (self.folder / name).exists():
                break
            time.sleep(0.1)
        return (self.folder / name).read_bytes()


@pytest.fixture(scope="module")
def browser(cli, kinase, ras, tmp_path_factory):
    programs = shutil.which("chromium"), shutil.which("chromedriver")
    if not all(programs):
        pytest.skip("chromium and chromedriver are not installed")
    folder = tmp_path_factory.mktemp("report")
    short = "".join(f">p{n} adk-like GN=adk{n}\n{'MEL' if n else ras}\n" for n in range(40))
    long = f">long GN=adk\n{kinase}{LINKER}{kinase}\n"
    (folder / "in.fa").write_text(f"><i>x</i> {MARKUP}\nMKVLE\n>dna\nACGT\n{short}{long}")
    lines = residues(kinase, numbers=[*range(5, 45), "  44A", *range(45, 218)])
    ligand = [
        atom("O", "ATP", "A", 900, n * STEP + x, 4.4, kind="HETATM")
        for n in (11, 12, 13, 60)
        for x in (1.1, 1.3)
    ]
    (folder / "k.pdb").write_text(text(seqres(kinase), lines[:20], lines[24:], ligand))
    cli("predict", folder / "in.fa", "k.pdb", "--model", "fast", "--report", "r.html", cwd=folder)

    options = webdriver.ChromeOptions()
    options.binary_location = programs[0]
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync" + " no-sandbox" * (os.geteuid() == 0)
    for flag in flags.split():
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(programs[1])) as driver:
        saving = {"behavior": "allow", "downloadPath": str(folder)}
        driver.execute_cdp_cmd("Browser.setDownloadBehavior", saving)
        yield Page(driver, folder)


@pytest.fixture
def page(browser):
    yield browser
    assert browser.driver.get_log("browser") == []


def test_markup_stays_text_and_the_run_is_described(page, fast):
    page.open()
    assert (page["#name"].text, page["#description"].text) == ("<i>x</i>", MARKUP)
    assert not page.all("img, b, main h2 i")
    assert f"no residue reaches the threshold of {fast.threshold:.2f}" in page["#verdict"].text
    assert page.folder.name not in (page.folder / "r.html").read_text()
    for fact in (
        f"cutoff of {fast.cutoff:.3f}",
        "in.fa, k.pdb",
        "dna: it is a nucleotide",
        "judge a mutation",
    ):
        assert fact in page["footer"].text


def test_the_address_holds_the_protein_search_and_sort_and_back_works(page):
    page.open()
    page["#next"].click()
    assert page["#count"].text == "16 to 30 of 43"
    page["th.length"].click()
    assert [row.text.split()[0] for row in page.all("#rows tr")[:2]] == ["long", "k_A"]
    page["th.length"].click()
    page["#search"].send_keys("ADK", Keys.ENTER)
    page.driver.refresh()
    assert (page["#name"].text, page["#count"].text) == ("long", "1 to 15 of 41")
    assert page["th.length"].get_attribute("aria-sort") == "ascending"
    page.driver.back()
    assert (page["#name"].text, page["#search"].get_attribute("value")) == ("<i>x</i>", "ADK")


def test_an_uncalled_pocket_is_named_with_the_option_that_shows_it(page):
    page.open("protein=p0")
    assert "No site is called" in page["#verdict"].text
    assert all(part in page["#uncalled"].text for part in ("site for GTP", "--ligand GTP", "K16"))
    assert page["#rows .chosen .likeliest"].text == "GTP"


def test_a_site_and_its_residues_are_tied_to_the_track_and_the_sequence(page):
    page.open("protein=long")
    first, second = page.all("#site-rows tr")
    second.find_element(By.TAG_NAME, "button").send_keys(Keys.ENTER)
    assert page["#readout"].text.startswith("Site 2: probability 0.")
    assert page.value("shown.first") > 1300
    chip = first.find_elements(By.CLASS_NAME, "chip")[3]
    chip.click()
    name, score = chip.text.split()
    assert page["#readout"].text == f"{name}: probability {score}, in site 1"
    assert page["#sequence .pointed"].text == name[0]
    assert page.value("shown.first") == 0
    page["#track"].send_keys(Keys.ARROW_RIGHT)
    assert page["#readout"].text[1:].startswith(f"{int(name[1:]) + 1}:")
    page["#rows tr"].click()
    assert "probability" not in page["#readout"].text


def test_where_residues_share_a_pixel_the_peak_is_pointed_at(page):
    page.open("protein=long", 390)
    ActionChains(page.driver).move_to_element_with_offset(page["#track"], 47 - 185, -40).perform()
    assert "in site 1" in page["#readout"].text


def test_a_structure_has_its_numbers_gaps_and_observed_contacts(page):
    page.open("protein=k_A")
    starts = [block.get_attribute("data-start") for block in page.all("#sequence .block")]
    assert starts[:8] == ["5", "11", "21", "29", "31", "41", "44A", "45"]
    assert page["#sequence .gap"].text == "[4 missing]"
    assert page["#contact-rows td"].text == "ATP A900: 3 of 4 predicted"
    page.value("$('view').scrollIntoView({block: 'center'})")
    x, y = page.value("[projected[12].x, projected[12].y]")
    size = page["#view"].size
    offset = round(x - size["width"] / 2), round(y - size["height"] / 2)
    ActionChains(page.driver).move_to_element_with_offset(page["#view"], *offset).perform()
    assert page["#readout"].text.startswith("K17: probability 0.")
    assert page["#readout"].text.endswith("touches ATP A900")


def test_on_a_phone_all_fits_and_two_fingers_zoom(page):
    page.open("protein=k_A", 390)
    assert page.value("document.documentElement.scrollWidth") == 390
    assert page.value(
        "[...document.querySelectorAll('td.chance')].every(c => c.scrollWidth <= c.clientWidth)"
    )
    page.value("$('view').scrollIntoView({block: 'center'})")
    y = page.value("$('view').getBoundingClientRect().top + 150")
    page.touch(*([(195 - apart, y), (195 + apart, y)] for apart in (30, 45, 60)))
    assert page.value("camera.zoom") == pytest.approx(2, rel=0.1)
    page.value("[go({protein: 'long'}), go({protein: 'k_A'})]")
    assert page.value("camera.zoom") == 1


def test_figures_copying_and_printing(fast, page):
    page.open("protein=k_A")
    words = " ".join(ElementTree.fromstring(page.download("#save-svg", "k_A.sdcnn.svg")).itertext())
    for part in (
        "k_A: predicted binding of ATP",
        "Probability",
        "Residue",
        f"threshold, {fast.threshold:.2f}",
    ):
        assert part in words
    assert page.download("#save-png", "k_A.sdcnn.png")[16:20] == (2700).to_bytes(4)
    page["#copy"].click()
    page["#search"].send_keys(Keys.CONTROL, "v")
    assert "k_A\t1\tATP\t0." in page["#search"].get_attribute("value")
    page.open("protein=k_A")
    page.value(
        "addEventListener('beforeprint', () => { window.printed = $('rows').children.length; })"
    )
    assert base64.b64decode(page.driver.print_page()).startswith(b"%PDF")
    assert (page.value("window.printed"), len(page.all("#rows tr"))) == (43, 15)
