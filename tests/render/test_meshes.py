import runpy

import numpy as np
import pytest

from cubegame.errors import PlainError
from cubegame.render import assets
from cubegame.render.scene.meshes import mesh


def numbers(name, quality):
    geom = mesh.__wrapped__(name, quality).node().get_geom(0)
    vertices = np.frombuffer(geom.get_vertex_data().get_array_handle(0).get_data(), np.float32)
    return np.concatenate((vertices, geom.get_primitive(0).get_vertex_list()))


def test_the_meshes_are_what_their_script_makes(tmp_path, monkeypatch):
    script = assets.asset_file("models", "make_models.py")
    parts = [
        (path.stem, quality)
        for path in script.parent.glob("*.bam")
        for quality in ("light", "full")
    ]
    shipped = [numbers(*part) for part in parts]
    (tmp_path / "models").mkdir()
    runpy.run_path(str(script))["write_models"](tmp_path / "models")
    monkeypatch.setattr(assets, "asset_folder", tmp_path.joinpath)
    assert len(parts) == 2 * len(list(tmp_path.glob("models/*"))) == 8
    for part, expected in zip(parts, shipped, strict=True):
        assert numbers(*part) == pytest.approx(expected, abs=1e-6)


def test_a_missing_file_is_named():
    with pytest.raises(PlainError, match=r"shaders/absent\.frag is missing"):
        assets.asset_path("shaders", "absent.frag")


@pytest.mark.parametrize("content", [b"", b"not a mesh at all"])
def test_a_damaged_mesh_is_named(content, tmp_path, monkeypatch):
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "damaged.bam").write_bytes(content)
    monkeypatch.setattr(assets, "asset_folder", tmp_path.joinpath)
    with pytest.raises(PlainError, match=r"models/damaged\.bam is damaged"):
        mesh("damaged", "light")
