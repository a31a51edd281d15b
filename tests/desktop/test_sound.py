import os
import subprocess
import sys

import pytest

from tests.xserver import ROOT

# OpenAL's recorder writes to a pipe, and closing that is its way of being unplugged.
SCRIPT = """
import os, sys, time
from cubegame.desktop.sound import Speaker

path = sys.argv[1]
os.mkfifo(path)
headphones = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
speaker = Speaker()
speaker.set_volume(100)
speaker.play("merge", 4)
os.close(headphones)
os.remove(path)
time.sleep(0.5)
speaker.play("merge", 4)
time.sleep(0.5)
speaker.close()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a named pipe and OpenAL Soft")
def test_sound_comes_back_after_its_device_has_gone(tmp_path):
    recording, settings = tmp_path / "heard.wav", tmp_path / "openal.conf"
    settings.write_text(f"[wave]\nfile = {recording}\n")
    recorder = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings), "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", SCRIPT, recording]
    subprocess.run(command, env=os.environ | recorder, check=True, timeout=30)
    assert len(set(recording.read_bytes()[100:])) > 100
