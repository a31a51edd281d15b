import numpy as np
import pytest

from cubegame.desktop.tones import NAMES, RATE, pitch_step, samples


@pytest.mark.parametrize("name", NAMES)
def test_sounds_are_short_soft_and_do_not_click(name):
    sound = samples(name)
    assert len(sound) < 2.7 * RATE
    assert 0.1 < np.abs(sound).max() < 0.6
    assert sound[0] == sound[-1] == 0


def test_a_merge_sounds_higher_for_a_higher_tile():
    merges = [samples("merge", pitch_step(2**power)) for power in range(2, 18)]
    pitches = [np.abs(np.fft.rfft(sound, RATE))[200:].argmax() for sound in merges]
    assert pitches == sorted(set(pitches))
