"""A board and its map on screen: shows steps, and turns the pointer into actions."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.orientations import turns_to_front
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, Step, apply
from cubegame.ui.board import handles
from cubegame.ui.board.animation import celebrations
from cubegame.ui.board.animation.animator import Animator
from cubegame.ui.board.animation.celebrations import Celebration
from cubegame.ui.board.animation.motion import SLIDE_SECONDS
from cubegame.ui.board.arrows import draw_board_arrow, draw_map_arrow
from cubegame.ui.board.camera import Camera, camera_for
from cubegame.ui.board.gestures import Drag, layer_at
from cubegame.ui.board.map.poses import map_tiles
from cubegame.ui.board.map.view import MapGrid, draw_map, grid_in
from cubegame.ui.board.marks import Marks, draw_board_marks, draw_sums, pairs_to_mark
from cubegame.ui.board.poses import board_picture, muted
from cubegame.ui.picture import BoardPicture
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, FocusLost, PointerDown, PointerMove, PointerUp
from cubegame.ui.toolkit.shapes import Rect, rgb

PACES = {"relaxed": 1.7, "normal": 1.0, "fast": 0.55, "instant": 0.0}
_MISTAKE = rgb("FF7A7A")  # a light red in every theme, as the board is always dark

# Takes an action, and the progress that a drag has already made with it.
Perform = Callable[[Action, float], object]


@cache
def _squares_of(board: Board, twists: tuple[Action, ...]) -> frozenset[int]:
    return frozenset().union(*map(board.carried_by, twists))


class BoardView:
    """With `perform` left out, the board is only for watching."""

    def __init__(self, shell: Shell, state: State, perform: Perform | None = None) -> None:
        self.animator = Animator(state)
        self.state = state  # where the steps that it was shown end
        self.area = Rect(0, 0, *shell.size)  # until it is first drawn
        self.grid: MapGrid | None = None
        self.picture = BoardPicture(state.board, self.area, ())  # as last drawn
        self.celebration: Celebration | None = None
        self.pending: Action | None = None  # what a release or a click would do, as last drawn

        # What the screen wants pointed out while the board is at rest.
        self.suggestion: tuple[Action, ...] = ()
        self.hinted: frozenset[int] = frozenset()
        self.mistake: Action | None = None
        self.marks_pairs = True
        self.offers_moves = True  # or else only turns
        self.outlines_front = False
        self.muted_below = 0  # lower tiles recede, so that the others stand out

        self._shell, self._perform = shell, perform
        self._drag: Drag | None = None
        self._new_tile: int | None = None

    @property
    def camera(self) -> Camera:
        return camera_for(self.state.board, self.area)

    def show(self, step: Step, start: float = 0.0, backwards: bool = False) -> None:
        board, action = step.after.board, step.action
        self.state, self.celebration = step.before if backwards else step.after, None
        self.animator.show(step, self._paced(), backwards, start)
        if action.kind == "turn" and self._new_tile is not None and not backwards:
            self._new_tile = board.destinations[action][self._new_tile]
        elif action.kind != "setting":
            self._new_tile = None if backwards or step.new_tile in board.front else step.new_tile

    def refuse(self, action: Action, start: float = 0.0) -> None:
        self.animator.refuse(action, self._paced(), start)

    def celebrate(self, kind: celebrations.Kind, tile: int = 0) -> None:
        """Once the slide that was last shown has landed."""
        began = self._paced() + SLIDE_SECONDS * self.animator.pace
        front = (square for square in self.state.board.front if self.state.tiles[square] == tile)
        still = self.animator.reduced_motion or not self.animator.pace
        self.celebration = Celebration(
            kind, began, self.state, next(front, None) if tile else None, still
        )

    def jump_to(self, state: State) -> None:
        self.cancel_drag()
        self.state, self._new_tile, self.celebration = state, None, None
        self.animator.reset(state)

    def scatter(self, state: State) -> None:
        """As `jump_to`, with the tiles growing in."""
        self.jump_to(state)
        self.animator.scatter(state, self._paced())

    def cancel_drag(self) -> bool:
        """False if there was no drag."""
        drag, self._drag = self._drag, None
        if drag:
            self.animator.let_go(self._paced())
        return drag is not None

    def pace(self, animator: Animator) -> float:
        """Brings it in line with the settings, and returns the time."""
        animator.pace = PACES[self._shell.settings.animation]
        animator.reduced_motion = self._shell.settings.reduced_motion
        return self._shell.now

    def square_at(self, x: float, y: float) -> int | None:
        """On the board or on the map."""
        square = self.camera.pick(x, y)
        return self.grid.pick(x, y) if square is None and self.grid else square

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and self._perform:
            self.cancel_drag()
            self.animator.finish()
            self._shell.messages.hush()
            self._drag = Drag(self.camera, event.x, event.y, event.right_button)
        elif isinstance(event, PointerMove) and self._drag:
            self._drag.move(event.x, event.y)
            self.animator.hold(*(self._drag.preview or (None, 0.0)))
        elif isinstance(event, PointerUp) and self._drag and self._perform:
            outcome = self._drag.release(event.x, event.y)
            if outcome.action:
                self._drag = None
                self._perform(outcome.action, outcome.progress)
            else:
                self.cancel_drag()
                if outcome.advice:
                    self._shell.refuse(outcome.advice)
        elif isinstance(event, FocusLost):
            self.cancel_drag()

    def draw(self, canvas: Canvas, area: Rect, map_area: Rect | None, has_pointer: bool) -> None:
        board, shell = self.state.board, self._shell
        self.area, self.grid = area, map_area and grid_in(board, map_area)
        camera, sample = self.camera, self.animator.sample(self._paced())
        if self.animator.moving and not sample.held:
            canvas.keep_animating()
        if self._drag:
            canvas.hovered = None  # a drag passes over controls without waking them
        pointer = shell.pointer if has_pointer and not self._drag else None
        self.pending = self._drag.committed if self._drag else handles.hovered_action(canvas)
        if self.pending not in board.actions:  # the hover is from the last frame, and another board
            self.pending = None
        playable = has_pointer and self._perform and self.offers_moves
        held = self._held_square(canvas) if playable else None
        twist = self.pending if self.pending and self.pending.layer else None
        twist = twist or (None if held is None else layer_at(board, held))
        aimed = shell.pad.aimed_at(board) if shell.pad and playable else ()
        lit = (twist,) if twist else aimed
        celebration = self._current_celebration(canvas)
        resting = sample.at_rest and not celebration
        marks = self._marks(pointer and self.square_at(*pointer)) if resting else Marks()
        slide = self._previewed_slide()

        picture = board_picture(board, sample, area, _squares_of(board, lit), slide)
        front = self.outlines_front or held in board.front
        self.picture = picture._replace(
            outlines=marks.outlines(camera, canvas.theme),
            front_outlined=front and not (board.flat or sample.rotating),
        )
        if self.grid:
            to_front = self._bring_to_front if self._perform else None
            tiles = map_tiles(board, sample)
            draw_map(canvas, self.grid, tiles, picture.lit, marks, to_front, self.muted_below)
        if self._perform and not (
            celebration and celebration.kind == "win"
        ):  # the cube spins past them
            hinted = self.suggestion[0] if self.suggestion else None
            arrows = shell.settings.click_arrows
            handles.draw_handles(
                canvas,
                camera,
                shell.keymap,
                arrows,
                pointer,
                lit,
                aimed,
                hinted,
                self._click,
                self.offers_moves,
            )
        if resting and not slide:
            self._draw_arrows(canvas)
        draw_board_marks(canvas, camera, self.state, marks)
        if slide:
            draw_sums(canvas, camera, slide)
        if celebration:
            self.picture = celebrations.celebrated(picture, celebration, canvas.now, canvas.theme)
            celebrations.draw_over(canvas, camera, celebration)
        if self.muted_below:
            self.picture = muted(self.picture, self.muted_below)

    def _current_celebration(self, canvas: Canvas) -> Celebration | None:
        if self.celebration and canvas.now >= self.celebration.ends:
            self.celebration = None
        if self.celebration is None:
            return None
        if canvas.now < self.celebration.began:
            canvas.redraw_at(self.celebration.began)
            return None
        canvas.redraw_at(self.celebration.ends if self.celebration.still else canvas.now)
        return self.celebration

    def _marks(self, pointed_at: int | None) -> Marks:
        tiles = self.state.tiles
        value = 0 if pointed_at is None else tiles[pointed_at]
        equal = frozenset(square for square, tile in enumerate(tiles) if value and tile == value)
        pairs = pairs_to_mark(self.state) if self.marks_pairs else ()
        if self.muted_below and not self.state.full:
            pairs = tuple(pair for pair in pairs if tiles[pair[0]] >= self.muted_below)
        return Marks(pairs, self._new_tile, equal, self.hinted)

    def _previewed_slide(self) -> Step | None:
        if self.pending and self.pending.kind == "slide":
            with suppress(MoveRefused):
                return apply(self.state._replace(new_tiles=False), self.pending)
        return None

    def _draw_arrows(self, canvas: Canvas) -> None:
        if self.mistake:
            draw_board_arrow(canvas, self.camera, self.mistake, _MISTAKE)
        if self.suggestion:
            draw_board_arrow(canvas, self.camera, self.suggestion[0], canvas.theme.accent)
            if self.grid:
                draw_map_arrow(canvas, self.grid, self.suggestion)

    def _paced(self) -> float:
        return self.pace(self.animator)

    def _held_square(self, canvas: Canvas) -> int | None:
        """Where a drag of the board began, or would begin."""
        if self._drag:
            return None if self._drag.right_button else self._drag.square
        pointer = self._shell.pointer
        return self.camera.pick(*pointer) if pointer and not canvas.hovered else None

    def _click(self, action: Action) -> None:
        if self._perform:
            self._perform(action, 0.0)

    def _bring_to_front(self, face: str) -> None:
        for turn in turns_to_front(self.state.board, face):
            self._click(turn)
