"""Plays the game's sounds. With no audio device it is silent, on standard error too."""

from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
    load_prc_file_data,
)

from cubegame.desktop.quiet import quiet_stderr
from cubegame.desktop.tones import pitch_step, wav_bytes

_FOLDER = "/cubegame-sounds"  # exists only in Panda3D's virtual file system


class Speaker:
    def __init__(self) -> None:
        self._manager: AudioManager | None = None
        self._volume = 0
        self._sounds: dict[tuple[str, int], AudioSound] = {}

    def set_volume(self, percent: int) -> None:
        """The device is opened only once there is something to hear."""
        if percent == self._volume:
            return
        self._volume = percent
        if self._manager is None:
            load_prc_file_data("", "audio-library-name p3openal_audio\nnotify-level-audio fatal")
            VirtualFileSystem.get_global_ptr().mount(VirtualFileMountRamdisk(), _FOLDER, 0)
            with quiet_stderr():
                self._manager = AudioManager.create_AudioManager()
        self._manager.set_volume((percent / 100) ** 1.5)  # nearer to how loudness is heard

    def play(self, name: str, value: int) -> None:
        if not (self._volume and self._manager and self._manager.is_valid()):
            return
        key = (name, pitch_step(value))
        if key not in self._sounds:
            path = Filename(f"{_FOLDER}/{name}-{key[1]}.wav")
            VirtualFileSystem.get_global_ptr().write_file(path, wav_bytes(*key), False)
            self._sounds[key] = self._manager.get_sound(path)
        self._manager.update()  # frees the voices of sounds that have ended
        self._sounds[key].play()

    def close(self) -> None:
        self._sounds.clear()
        if self._manager:
            self._manager.shutdown()
