"""Pictures queue; moves never wait.

The game has already made every step that it hands in. The animator only decides how much of
them has been shown by now, so nothing here can delay or lose an action.
"""

from collections import deque
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.geometry import DIRECTIONS
from cubegame.rules.state import State, Tiles
from cubegame.rules.step import Step
from cubegame.ui.board.animation import motion
from cubegame.ui.board.animation.motion import Amounts, Motion

LONGEST_QUEUE = 4  # beyond this, the oldest pictures are skipped
_HEAD_START = 0.06  # so that the very first frame after a key already shows it
_SCATTER_SECONDS = 0.5
_VANISH_WITHIN = 0.6  # the share of an undo in which the move's new tile shrinks away


class Vanishing(NamedTuple):
    """The new tile of a move that is being undone."""

    value: int
    square: int  # the square that carries it
    scale: float


class Sample(NamedTuple):
    """What to show at one instant.

    `tiles` is the board at progress 0. An undo runs the progress down from 1, so its `tiles`
    are also those from before the step.
    """

    tiles: Tiles
    step: Step | None = None
    rotating: Action | None = None  # a twist or turn, made or only tried
    progress: float = 0.0  # of the slide or the rotation; a spring may go a little below 0
    held: bool = False
    at_rest: bool = False
    nudge: tuple[float, float] = (0.0, 0.0)
    scales: Mapping[int, float] = MappingProxyType({})  # by square of `tiles`; the rest are 1
    flashes: Mapping[int, float] = MappingProxyType({})  # of merges and arrivals, from 0 to 1
    vanishing: Vanishing | None = None


class _Flourish(NamedTuple):
    """A pop or a growth. It rides along with its tile, so the next step need not wait for it."""

    began: float
    seconds: float
    weight: float | None = None  # of a merge; a new tile has none
    direction: str = ""  # of the merge's slide
    shines: bool = False  # a new tile that has to catch the eye


class Animator:
    def __init__(self, state: State) -> None:
        self.pace = 1.0  # multiplies every duration; 0 is instant
        self.reduced_motion = False
        self._tiles = state.tiles  # the board before the first motion in the queue
        self._queue: deque[Motion] = deque()
        self._time = 0.0  # how much of the first motion has played, from 0 to 1
        self._clock = 0.0
        self._held: tuple[Action, float] | None = None
        self._flourishes: dict[int, _Flourish] = {}
        self._unsettled = False  # the last sample does not show the cube as it will come to rest

    @property
    def moving(self) -> bool:
        """Whether another frame is needed."""
        return self._unsettled or bool(self._queue) or self._held is not None

    def show(self, step: Step, now: float, backwards: bool = False, start: float = 0.0) -> None:
        """Queue a step that the game has made. `start` is how far a drag already took it."""
        if step.action.kind != "setting":
            self._enqueue(motion.playing(step, backwards, start), now)

    def refuse(self, action: Action, now: float, start: float = 0.0) -> None:
        """Nudge the cube for a slide; let a twist spring back."""
        self._enqueue(motion.refusal(action, start), now)

    def hold(self, action: Action | None, quarters: float = 0.0) -> None:
        """Follow a drag. The player is acting on the present cube, so any backlog is skipped."""
        if action is None:
            self._held = None
        else:
            self.finish()
            self._held = action, quarters

    def let_go(self, now: float) -> None:
        """Ease back from a cancelled drag."""
        if self._held is not None:
            self._enqueue(motion.easing_back(*self._held), now)

    def finish(self) -> None:
        """Skip to the end of everything queued."""
        while self._queue:
            self._land()
        self._flourishes.clear()

    def reset(self, state: State) -> None:
        """Show another position at once."""
        self.finish()
        self._held = None
        self._unsettled |= state.tiles != self._tiles
        self._tiles = state.tiles

    def scatter(self, state: State, now: float) -> None:
        """Show another position, whose tiles grow in, some faster than others."""
        self.reset(state)
        if self.pace and not self.reduced_motion:
            squares = [square for square, tile in enumerate(state.tiles) if tile]
            seconds = _SCATTER_SECONDS * self.pace
            self._flourishes = {
                square: _Flourish(now, seconds * (1 + place / len(squares)) / 2)
                for place, square in enumerate(squares, 1)
            }

    def sample(self, now: float) -> Sample:
        self._advance(now)
        if self._held is not None:
            sample = self._sample(self._held[0], motion.dragged(*self._held))._replace(held=True)
        elif self._queue:
            current = self._queue[0]
            sample = self._sample(current.action, current.at(self._time), current.step)
            if current.step is not None and current.backwards:
                sample = sample._replace(
                    scales={}, flashes={}, vanishing=_vanishing(current.step, sample.progress)
                )
        else:
            sample = self._flourished(Sample(self._tiles, at_rest=not self._flourishes))
        self._unsettled = not sample.at_rest
        return sample

    def _sample(self, action: Action, amounts: Amounts, step: Step | None = None) -> Sample:
        x, y, _ = DIRECTIONS[action.direction]
        sample = Sample(
            self._tiles if step is None else step.before.tiles,
            step,
            action if action.rotates else None,
            amounts.progress,
            nudge=(x * amounts.lean, y * amounts.lean),
        )
        return self._flourished(sample)

    def _flourished(self, sample: Sample) -> Sample:
        scales, flashes, (x, y) = {}, {}, sample.nudge
        for square, (began, seconds, weight, direction, shines) in self._flourishes.items():
            time = (self._clock - began) / seconds
            if weight is None:
                scales[square] = motion.growth_scale(time)
                if shines:
                    flashes[square] = 1 - time
                continue
            scales[square], flashes[square] = motion.pop_scale(time, weight), weight * (1 - time)
            (dx, dy, _), knock = DIRECTIONS[direction], motion.recoil(time, weight)
            x, y = x + dx * knock, y + dy * knock
        return sample._replace(scales=scales, flashes=flashes, nudge=(x, y))

    def _enqueue(self, new: Motion, now: float) -> None:
        self._advance(now)
        self._held = None
        # A refusal changes no tile, so nothing waits for one, not even the next refusal.
        if self._queue and self._queue[-1].step is None:
            self._queue.pop()
        if not self._queue:
            self._time = _HEAD_START
        if self.reduced_motion:
            new = new._replace(origin=new.origin._replace(lean=0.0))
        self._queue.append(new._replace(seconds=new.seconds * self.pace))
        plain_slide = new.step is not None and new.action.kind == "slide"
        if self.pace == 0 or (self.reduced_motion and not plain_slide):
            self.finish()
        while len(self._queue) > LONGEST_QUEUE:
            self._land()
        self._unsettled = True

    def _advance(self, now: float) -> None:
        while self._queue:
            # The longer the queue, the faster it plays.
            seconds = self._queue[0].seconds / len(self._queue)
            ends = self._clock + (1 - self._time) * seconds
            if now < ends:
                if now > self._clock:
                    self._time += (now - self._clock) / seconds
                break
            self._clock = ends
            self._land()
        self._clock = now
        self._flourishes = {
            square: flourish
            for square, flourish in self._flourishes.items()
            if 0 <= now - flourish.began < flourish.seconds
        }

    def _land(self) -> None:
        """End the first motion in the queue."""
        landed = self._queue.popleft()
        self._time = 0.0
        step = landed.step
        if step is None:
            return
        self._tiles = (step.before if landed.backwards else step.after).tiles
        if landed.backwards or self.reduced_motion:
            self._flourishes.clear()
            return
        self._flourishes = {
            _destination(step, square): flourish for square, flourish in self._flourishes.items()
        }
        seconds = motion.FLOURISH_SECONDS * self.pace
        for square in step.merges:
            weight = motion.weight_of(step.after.tiles[square])
            longer = seconds * (1 + 1.3 * weight)
            self._flourishes[square] = _Flourish(self._clock, longer, weight, step.action.direction)
        if step.new_tile is not None and step.new_tile in step.after.board.front:
            self._flourishes[step.new_tile] = _Flourish(self._clock, seconds)
        elif step.new_tile is not None:
            seconds = motion.ARRIVAL_SECONDS * self.pace
            self._flourishes[step.new_tile] = _Flourish(self._clock, seconds, shines=True)


def _destination(step: Step, square: int) -> int:
    if step.action.rotates:
        return step.after.board.destinations[step.action][square]
    return next((target for source, target in step.travels if source == square), square)


def _vanishing(step: Step, progress: float) -> Vanishing | None:
    scale = 1 - (1 - progress) / _VANISH_WITHIN
    if step.new_tile is None or scale <= 0:
        return None
    square = (
        step.after.board.sources[step.action][step.new_tile]
        if step.action.rotates
        else step.new_tile
    )
    return Vanishing(step.after.tiles[step.new_tile], square, scale)
