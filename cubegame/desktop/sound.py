"""Plays the game's sounds. With no audio device it is silent, on standard error too."""

import time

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
RETRY_SECONDS = 5.0  # between looks for a device


class Speaker:
    def __init__(self) -> None:
        self._manager: AudioManager | None = None
        self._volume = 0
        self._next_try = 0.0
        self._sounds: dict[tuple[str, int], AudioSound] = {}

    def set_volume(self, percent: int) -> None:
        """Sets the volume, and opens the device the first time that it is above zero."""
        if percent == self._volume:
            return
        self._volume = percent
        if self._manager is None:
            load_prc_file_data("", "audio-library-name p3openal_audio\nnotify-level-audio fatal")
            VirtualFileSystem.get_global_ptr().mount(VirtualFileMountRamdisk(), _FOLDER, 0)
            self._open()
        self._apply_volume()

    def play(self, name: str, value: int) -> None:
        """Plays a sound. If the device has gone, as headphones do, it opens the default one."""
        if not self._volume or self._played(name, pitch_step(value)):
            return
        if time.monotonic() >= self._next_try:
            self._next_try = time.monotonic() + RETRY_SECONDS
            self._open()
            self._apply_volume()
            self._played(name, pitch_step(value))

    def close(self) -> None:
        self._sounds.clear()
        if self._manager:
            self._manager.shutdown()

    def _open(self) -> None:
        self.close()
        with quiet_stderr():
            self._manager = AudioManager.create_AudioManager()

    def _apply_volume(self) -> None:
        if self._manager:
            self._manager.set_volume((self._volume / 100) ** 1.5)  # nearer to how it is heard

    def _played(self, name: str, pitch: int) -> bool:
        if not (self._manager and self._manager.is_valid()):
            return False
        if (name, pitch) not in self._sounds:
            path = Filename(f"{_FOLDER}/{name}-{pitch}.wav")
            VirtualFileSystem.get_global_ptr().write_file(path, wav_bytes(name, pitch), False)
            self._sounds[name, pitch] = self._manager.get_sound(path)
        sound = self._sounds[name, pitch]
        self._manager.update()  # frees the voices of sounds that have ended
        sound.play()
        self._manager.update()  # OpenAL ends a sound at once if its device is gone
        return sound.status() == AudioSound.PLAYING
