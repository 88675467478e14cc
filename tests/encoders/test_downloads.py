"""A hub on loopback that fails in the ways that real connections do."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import hf_hub_download

from sdcnn.encoders.checkpoints import CHECKPOINTS

CHECKPOINT = CHECKPOINTS["35M"]


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(403 if self.server.fault == "refused" else 200)
        self.send_header("X-Repo-Commit", CHECKPOINT.revision)
        self.send_header("ETag", CHECKPOINT.sha256)
        self.send_header("Content-Length", len(self.server.content))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"" if self.server.fault == "dropped" else self.server.content)

    def do_CONNECT(self):
        self.send_error(407)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        server.fault, server.content = "", b"not the checkpoint"
        server.address = f"127.0.0.1:{server.server_port}"
        server.env = {"HF_ENDPOINT": f"http://{server.address}", "NO_PROXY": "127.0.0.1"}
        server.env |= {"HF_HOME": str(tmp_path / "hub"), "SDCNN_CACHE": str(tmp_path / "cache")}
        yield server
        server.shutdown()


@pytest.mark.parametrize("fault", ["refused", "dropped", "proxy"])
def test_a_failed_download_gets_a_short_message(cli, hub, fault):
    hub.fault = fault
    if fault == "proxy":
        hub.env |= {"HF_ENDPOINT": f"https://{hub.address}", "NO_PROXY": "", "no_proxy": ""}
        hub.env |= dict.fromkeys(["HTTPS_PROXY", "https_proxy"], f"http://{hub.address}")
    stderr = cli("download", "--model", "fast", env=hub.env, fails=True).stderr
    assert "Could not put facebook/esm2_t12_35M_UR50D" in stderr
    assert stderr.count("\n") < 30


def test_a_corrupt_checkpoint_is_named_and_then_replaced(cli, hub):
    assert "is corrupt" in cli("download", "--model", "fast", env=hub.env, fails=True).stderr
    sound = hf_hub_download(
        CHECKPOINT.repository, "model.safetensors", revision=CHECKPOINT.revision
    )
    with open(sound, "rb") as file:
        hub.content = file.read()
    assert "is ready" in cli("download", "--model", "fast", env=hub.env).stderr
