"""A board on screen: shows steps, and turns the pointer into actions."""

from collections.abc import Callable
from functools import cache

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.orientations import orientation_after, turns_to_front
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.ui.board import handles
from cubegame.ui.board.animation import celebrations
from cubegame.ui.board.animation.animator import Animator
from cubegame.ui.board.animation.celebrations import Celebration, Occasion
from cubegame.ui.board.animation.motion import seconds_of
from cubegame.ui.board.arrows import draw_arrow, draw_move_after_turns
from cubegame.ui.board.camera import Camera, camera_for
from cubegame.ui.board.gestures import Detour, Drag, Release, layer_at
from cubegame.ui.board.marks import (
    PAPER,
    Marks,
    draw_marks,
    merges_over_edges,
    pairs_to_mark,
    parted_pairs,
)
from cubegame.ui.board.poses import board_picture, muted
from cubegame.ui.board.previews import Preview, draw_landings, preview_of, with_leavers_dimmed
from cubegame.ui.picture import BoardPicture
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, FocusLost, PointerDown, PointerMove, PointerUp
from cubegame.ui.toolkit.shapes import Rect, rgb

PACES = {"relaxed": 1.7, "normal": 1.0, "fast": 0.55, "instant": 0.0}
_MISTAKE = rgb("FF7A7A")  # a light red in every theme, as the board is always dark
_SECONDS_PER_AIM = 1.4  # for which each twist of a pad's layer is previewed

# Takes an action, and the progress that a drag has already made with it.
Perform = Callable[[Action, float], object]


@cache
def _squares_of(board: Board, twists: tuple[Action, ...]) -> frozenset[int]:
    return frozenset().union(*map(board.carried_by, twists))


class BoardView:
    """With `perform` left out, the board is only for watching.

    A cube has `wings` if that is true, and as the player's setting says if it is None.
    """

    def __init__(
        self, shell: Shell, state: State, perform: Perform | None = None, wings: bool | None = None
    ) -> None:
        self.animator = Animator(state)
        self.state = state  # where the steps that it was shown end
        self.area = Rect(0, 0, *shell.size)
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

        self._shell, self._perform, self._wings = shell, perform, wings
        self._drag: Drag | None = None
        self._detour: Detour | None = None  # of the last drag, for as long as its advice is shown
        self._new_tile: int | None = None
        self._last_move_seconds = 0.0
        self._just_clicked: Action | None = None  # no preview hides its result

    @property
    def camera(self) -> Camera:
        board, wings = self.state.board, self._wings
        wanted = self._shell.settings.show_map if wings is None else wings
        return camera_for(board, self.area, wanted and not board.flat)

    def show(self, step: Step, start: float = 0.0, backwards: bool = False) -> None:
        board, action = step.after.board, step.action
        self.state, self.celebration = step.before if backwards else step.after, None
        self._detour = None
        if action.is_move:
            self._last_move_seconds = seconds_of(step)
        self.animator.show(step, self._paced(), backwards, start)
        if action.kind == "turn" and self._new_tile is not None and not backwards:
            self._new_tile = board.destinations[action][self._new_tile]
        elif action.kind != "setting":
            self._new_tile = None if backwards or step.new_tile in board.front else step.new_tile

    def refuse(self, action: Action, start: float = 0.0) -> None:
        self.animator.refuse(action, self._paced(), start)

    def celebrate(self, kind: Occasion, tile: int = 0) -> None:
        """Once the move that was last shown has landed."""
        began = self._paced() + self._last_move_seconds * self.animator.pace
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
        drag, self._drag, self._detour = self._drag, None, None
        if drag:
            self.animator.let_go(self._paced())
        return drag is not None

    def pace(self, animator: Animator) -> float:
        """Brings it in line with the settings, and returns the time."""
        animator.pace = PACES[self._shell.settings.animation]
        animator.reduced_motion = self._shell.settings.reduced_motion
        return self._shell.now

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and self._perform:
            self.cancel_drag()
            self.animator.finish()
            self._shell.messages.hush()
            self._drag = Drag(self.camera, event.x, event.y, event.right_button)
        elif isinstance(event, PointerMove) and self._drag:
            self._drag.move(event.x, event.y)
            self._detour = self._drag.detour
            self.animator.hold(*(self._drag.preview or (None, 0.0)))
        elif isinstance(event, PointerUp) and self._drag:
            release = self._drag.release(event.x, event.y)
            self._let_go(release, self._drag.detour)
        elif isinstance(event, FocusLost):
            self.cancel_drag()

    def draw(self, canvas: Canvas, area: Rect, has_pointer: bool) -> None:
        board, shell, self.area = self.state.board, self._shell, area
        camera, sample = self.camera, self.animator.sample(self._paced())
        if self.animator.moving and not sample.held:
            canvas.keep_animating()
        if self._drag:
            canvas.hovered = None  # a drag passes over controls without waking them
        elif not shell.messages.remark:
            self._detour = None
        pointer = shell.pointer if has_pointer and not self._drag else None
        pointed_at = camera.pick(*pointer) if pointer and not canvas.hovered else None
        self.pending = self._drag.committed if self._drag else handles.hovered_action(canvas)
        if self.pending not in board.actions:  # the hover is from the last frame, and another board
            self.pending = None
        playable = has_pointer and self._perform and self.offers_moves
        held = self._held_square(pointed_at) if playable else None
        aimed = shell.pad.aimed_at(board) if shell.pad and playable else ()
        lit = self._lit_twists(held) or aimed
        celebration = self._current_celebration(canvas)
        resting = sample.at_rest and not celebration
        tried = self._tried_move(canvas, aimed)
        still = resting or (sample.held and not sample.rotating)
        preview = preview_of(self.state, tried) if tried and still else None
        marks = self._marks(pointed_at, preview) if resting else Marks()

        picture = board_picture(camera, sample)._replace(
            lit=self._detour.squares if self._detour else _squares_of(board, lit),
            outlines=marks.outlines(camera, canvas.theme),
            outlined_face=None if sample.rotating else self._outlined_face(held, resting),
        )
        if celebration:
            picture = celebrations.celebrated(picture, celebration, canvas.now, canvas.theme)
        if self.muted_below:
            picture = muted(picture, self.muted_below)
        self.picture = with_leavers_dimmed(picture, preview) if preview else picture

        if not (celebration and celebration.kind == "win"):  # the cube swings past them
            if camera.wings:
                handles.draw_wing_names(canvas, camera, self._perform and self._bring_to_front)
            if self._perform:
                hinted = self.suggestion[0] if self.suggestion else None
                arrows, pending = shell.settings.click_arrows, self.pending or tried
                offer = handles.Offer(arrows, self.offers_moves, lit, aimed, pending, hinted)
                handles.draw_handles(canvas, camera, shell.keymap, offer, pointer, self._click)
        if preview:
            draw_landings(canvas, camera, preview, self.muted_below)
        elif resting:
            self._draw_arrows(canvas)
        draw_marks(canvas, camera, self.state, marks)
        if celebration:
            celebrations.draw_over(canvas, camera, celebration)

    def _let_go(self, release: Release, detour: Detour | None) -> None:
        if release.action and self._perform:
            self._drag = None
            self._perform(release.action, release.progress)
            return
        self.cancel_drag()
        self._detour = detour
        if release.face:
            self._bring_to_front(release.face)
        elif release.advice:
            self._shell.refuse(release.advice)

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

    def _tried_move(self, canvas: Canvas, aimed: tuple[Action, ...]) -> Action | None:
        """The move to preview. A pad's layer can go four ways, which are shown in turn."""
        if self.pending != self._just_clicked:
            self._just_clicked = None
        if self.pending and self.pending.is_move and not self._just_clicked:
            return self.pending
        if not aimed:
            return None
        turn = int(canvas.now / _SECONDS_PER_AIM)
        canvas.redraw_at((turn + 1) * _SECONDS_PER_AIM)
        return aimed[turn % len(aimed)]

    def _lit_twists(self, held: int | None) -> tuple[Action, ...]:
        if self.pending and self.pending.layer:
            return (self.pending,)
        twist = None if held is None else layer_at(self.state.board, held)
        return (twist,) if twist else ()

    def _outlined_face(self, held: int | None, resting: bool) -> str | None:
        """The face that a hint's turns bring to the front, or else perhaps the front."""
        board = self.state.board
        if resting and (turns := [action for action in self.suggestion if action.kind == "turn"]):
            face = board.face_of(orientation_after(board, turns)[board.front[0]]).name
            return face if face in self.camera.faces else None
        return "front" if not board.flat and (self.outlines_front or held in board.front) else None

    def _marks(self, pointed_at: int | None, preview: Preview | None) -> Marks:
        state, tiles = self.state, self.state.tiles
        if preview:
            return Marks(preview.merges_next if self.marks_pairs and self.camera.wings else ())
        value = 0 if pointed_at is None else tiles[pointed_at]
        equal = {square for square, tile in enumerate(tiles) if value and tile == value}
        merges = merges_over_edges(state) if self.marks_pairs else ()
        if not state.full:
            merges = tuple(pair for pair in merges if tiles[pair[0]] >= self.muted_below)
        elif self.marks_pairs and not equal:
            equal = {square for pair in pairs_to_mark(state) for square in pair}
        parted = parted_pairs(state.board) if self.camera.wings else ()
        touching = tuple(pair for pair in parted if pair[0] == pointed_at)
        return Marks(merges, self._new_tile, frozenset(equal), self.hinted, touching)

    def _draw_arrows(self, canvas: Canvas) -> None:
        camera = self.camera
        if self._detour:
            draw_arrow(canvas, camera, self._detour.action, PAPER)
            return
        if self.mistake:
            draw_arrow(canvas, camera, self.mistake, _MISTAKE)
        if self.suggestion:
            draw_arrow(canvas, camera, self.suggestion[0], canvas.theme.accent)
        if self.suggestion[1:]:
            draw_move_after_turns(canvas, camera, self.suggestion)

    def _paced(self) -> float:
        return self.pace(self.animator)

    def _held_square(self, pointed_at: int | None) -> int | None:
        """Where a drag of the board began, or would begin."""
        if self._drag:
            return None if self._drag.right_button else self._drag.square
        return pointed_at

    def _click(self, action: Action) -> None:
        if self._perform:
            self._just_clicked = action
            self._perform(action, 0.0)

    def _bring_to_front(self, face: str) -> None:
        for turn in turns_to_front(self.state.board, face):
            self._click(turn)
