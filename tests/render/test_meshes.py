import runpy

import pytest

from cubegame.errors import PlainError
from cubegame.render import assets
from cubegame.render.scene.meshes import load_model


def test_the_meshes_are_what_their_script_makes(tmp_path):
    runpy.run_path(str(assets.asset_file("models", "make_models.py")))["write_models"](tmp_path)
    made = {path.name: path.read_text() for path in tmp_path.glob("*.obj")}
    assert made.keys() == {"cubie.obj", "tile.obj", "shadow.obj"}
    assert made == {name: assets.asset_file("models", name).read_text() for name in made}


def test_a_missing_file_is_named():
    with pytest.raises(PlainError, match=r"shaders/absent\.frag is missing"):
        assets.asset_path("shaders", "absent.frag")


@pytest.mark.parametrize("content", [b"", b"#\no top\nv 1 x 2", b"#\no top\n\xff\xfe 1"])
def test_a_damaged_mesh_is_named(content, tmp_path, monkeypatch):
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "damaged.obj").write_bytes(content)
    monkeypatch.setattr(assets, "_ROOTS", (tmp_path,))
    with pytest.raises(PlainError, match=r"models/damaged\.obj is damaged"):
        load_model("damaged.obj")
