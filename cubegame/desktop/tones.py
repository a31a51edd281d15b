"""The game's sounds, made from sine waves and noise when they are first needed."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 22050
NAMES = (
    "slide",
    "twist",
    "refusal",
    "merge",
    "highest",
    "best",
    "win",
    "solved",
    "end",
    "heartbeat",
    "award",
    "record",
    "keepsake",
)
_PENTATONIC = (0, 2, 4, 7, 9)  # any two of its notes sound well together
_LOWEST_HERTZ = 262.0
_TOP_STEP = 15


def pitch_step(value: int) -> int:
    """One note up the scale for each doubling, until it would turn shrill."""
    return min(max(value.bit_length() - 3, 0), _TOP_STEP)


def _hertz(step: int) -> float:
    octave, note = divmod(step, len(_PENTATONIC))
    return float(_LOWEST_HERTZ * 2 ** (octave + _PENTATONIC[note] / 12))


def _envelope(seconds: float, attack: float) -> Samples:
    """Starts and ends at silence, so that nothing clicks."""
    time = np.linspace(0, seconds, int(seconds * RATE))
    return np.asarray(np.minimum(time / attack, 1) * (1 - time / seconds) ** 3)


def _note(hertz: float, seconds: float, loudness: float) -> Samples:
    envelope = _envelope(seconds, attack=0.004)
    phase = 2 * np.pi * hertz * np.arange(len(envelope)) / RATE
    return np.asarray(loudness * envelope * (np.sin(phase) + 0.25 * envelope * np.sin(2 * phase)))


def _swish(seconds: float, dullness: int, loudness: float) -> Samples:
    envelope = _envelope(seconds, attack=seconds / 3)
    # A chaotic sine stands in for numpy.random, which is slow to import.
    noise = np.sin(np.arange(len(envelope), dtype=np.float64) ** 2 * 12.9898)
    soft = np.convolve(noise, np.hanning(dullness), "same") * envelope
    return np.asarray(loudness * soft / np.abs(soft).max())


def _mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part is a start in seconds, and a sound."""
    mix = np.zeros(max(int(start * RATE) + len(sound) for start, sound in parts))
    for start, sound in parts:
        mix[int(start * RATE) :][: len(sound)] += sound
    return mix


def _tune(steps: tuple[int, ...], gap: float, seconds: float) -> Samples:
    """It begins once the merge that brought it has been heard."""
    return _mixed(
        *((0.15 + gap * n, _note(_hertz(at), seconds, 0.2)) for n, at in enumerate(steps))
    )


def _chime(run: tuple[int, ...], chord: tuple[int, ...]) -> Samples:
    """A quick run up the scale while an award grows, and a chord as it stands."""
    notes = ((0.055 * n, _note(_hertz(at), 0.25, 0.15)) for n, at in enumerate(run))
    held = ((0.055 * len(run), _note(_hertz(at), 1.2, 0.11)) for at in chord)
    return _mixed(*notes, *held)


def samples(name: str, step: int = 0) -> Samples:
    match name:
        case "slide":
            return _swish(0.09, 24, 0.14)
        case "twist":
            return _mixed((0, _swish(0.16, 44, 0.16)), (0.13, _note(196, 0.05, 0.2)))
        case "refusal":
            return _mixed((0, _note(147, 0.09, 0.3)), (0.08, _note(123, 0.12, 0.26)))
        case "merge":
            # The larger the tile, the higher its note, and the deeper the thump under it.
            weight = min(step / 9, 1)
            thump = _note(110 - 40 * weight, 0.08 + 0.2 * weight, 0.02 + 0.2 * weight)
            return _mixed((0, _note(_hertz(step), 0.22, 0.32)), (0, thump))
        case "heartbeat":
            # It follows the move's own sound, and grows louder and higher with `step`.
            hertz, loudness = 130 + 14 * step, min(0.26 + 0.05 * step, 0.5)
            beats = ((0.18, hertz), (0.36, 0.8 * hertz))
            return _mixed(*((at, _note(pitch, 0.15, loudness)) for at, pitch in beats))
        case "highest":
            return _mixed(*((0.07 * n, _note(_hertz(step + n), 0.28, 0.22)) for n in range(3)))
        case "best":
            return _tune((8, 9, 10, 12, 13), gap=0.06, seconds=0.3)
        case "solved":
            return _tune((5, 8, 10), gap=0.1, seconds=0.5)
        case "award":
            return _chime((7, 8, 10, 12), (5, 10, 13, 15))
        case "record":
            flourish = _tune((13, 12, 13, 15), gap=0.09, seconds=0.6)
            return _mixed((0, _chime((5, 7, 8, 10), (0, 5, 8, 12))), (0.35, flourish))
        case "keepsake":
            return _chime((3,), (0, 5))
        case "end":
            return _tune((4, 2, 0, -1), gap=0.17, seconds=0.5)
        case "win":
            chord = ((1.2, _note(_hertz(at), 1.4, 0.11)) for at in (0, 5, 8, 10))
            return _mixed((0, _tune((3, 5, 7, 8, 10, 8, 10, 12), gap=0.12, seconds=0.5)), *chord)
    raise ValueError(f"unknown sound {name!r}")


def wav_bytes(name: str, step: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples(name, step) * 32767).astype("<i2").tobytes())
    return file.getvalue()
