import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

MARKUP = '</script><!--<img src=x onerror="document.title=1"> & <b>bold</b>'


@pytest.fixture
def browser():
    programs = shutil.which("chromium"), shutil.which("chromedriver")
    if not all(programs):
        pytest.skip("chromium and chromedriver are not installed")
    options = webdriver.ChromeOptions()
    options.binary_location = programs[0]
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += "disable-component-update disable-sync" + " no-sandbox" * (os.geteuid() == 0)
    for flag in flags.split():
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(programs[1])) as driver:
        yield driver


def test_report_sorts_searches_pages_and_keeps_markup_as_text(
    cli, browser, kinase_structure, tmp_path
):
    short = "".join(f">p{n}\nMEL\n" for n in range(250))
    (tmp_path / "in.fa").write_text(f"><i>x</i> {MARKUP}\nMKVLE\n{short}")
    cli("predict", "in.fa", kinase_structure, "--model", "fast", "--report", "r.html", cwd=tmp_path)
    browser.get((tmp_path / "r.html").as_uri())

    def find(selector):
        return browser.find_elements(By.CSS_SELECTOR, selector)

    assert (find("#name")[0].text, find("#description")[0].text) == ("<i>x</i>", MARKUP)
    assert not find("img, b, i")
    assert not find("#view")[0].is_displayed()
    find("#next")[0].click()
    assert find("#count")[0].text == "201 to 252 of 252"
    find("#headings th")[2].click()
    find("#rows tr")[0].click()
    assert find("#name")[0].text == "my 'kinase'; x_A"
    assert find("#view")[0].is_displayed()
    assert "GKGT" in "".join(mark.text for mark in find("mark"))
    find("#search")[0].send_keys("P24")
    assert len(find("#rows tr")) == 11
    assert browser.get_log("browser") == []
