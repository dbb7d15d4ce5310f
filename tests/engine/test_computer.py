import contextlib
import random

import pytest

from engine.computer import Computer
from engine.cubes import FACES, NONE, count, mirror
from engine.game import FIVE_MINUTE, PUSHING, STANDARD, Game
from engine.lines import hint
from engine.memory import THEIRS
from engine.opponent import Opponent
from engine.round import IllegalMove
from engine.table import LEVELS, Table
from sim.thinking import decide
from tests.rigging import change_secrets, opened, poses_of, ready_to_match

EASY, EXPERT = LEVELS.index("easy"), LEVELS.index("expert")


def turns(level, seed, kind=STANDARD):
    """Plays a round against the hints. Yields the game, the computer and each move it chose."""
    game = Game(kind, seed)
    table = Table(game, level)
    opponent = Opponent(table)
    table.play(0)
    while game.phase() == PUSHING:
        if game.round.turn:
            move = decide(opponent.think)
            yield game, opponent._computer, move
            table.play(move)
        else:
            table.play(hint(table.views[0])[0])


@pytest.mark.parametrize("level", range(len(LEVELS)))
@pytest.mark.parametrize("kind", [STANDARD, FIVE_MINUTE])
def test_no_change_to_the_hidden_state_changes_its_move(level, kind):
    """The secrets differ from the deal on, so nothing can have been read at any time."""
    rng, compared = random.Random(level), 0
    for seed in range(5):
        honest = Table(Game(kind, seed), level)
        honest.play(0)
        while honest.views[0].phase == PUSHING:
            moves = honest.record.moves[: honest.record.length]
            if not honest.views[0].turn:
                honest.play(hint(honest.views[0])[0])
                continue
            # Cubes that have fallen out were seen, so they stay.
            touched = [mirror(m // 6) if n % 2 == 0 else m // 6 for n, m in enumerate(moves)]
            game = Game(kind, seed)
            change_secrets(game, 1, rng, keep=touched)
            altered = Table(game, level)
            with contextlib.suppress(IllegalMove):
                for move in moves:
                    altered.play(move)
            move = decide(Opponent(honest).think)
            if vars(honest.views[1]) == vars(altered.views[1]):
                assert decide(Opponent(altered).think) == move, seed
                compared += 1
            honest.play(move)
    assert compared > 10


def test_it_is_told_too_little_of_the_seed_to_work_the_deal_out():
    told = {next(turns(EASY, seed))[1]._seed for seed in (0x12345, 0x123FF, 0x1F012345)}
    assert len(told) == 1


def test_in_the_five_minute_game_it_is_not_told_its_cards():
    _, computer, _ = next(turns(EXPERT, 1, FIVE_MINUTE))
    assert computer._cards == 0


def test_its_memory_never_rules_out_the_truth_and_does_narrow_it_down():
    options = []
    for seed in range(8):
        for game, computer, _ in turns(EXPERT, seed):
            memory = computer.memory
            for cell in range(25):
                pose = game.round.poses[mirror(cell)]
                assert pose == NONE or memory.cubes[cell] >> pose // 6 & 1
                if memory.filled_by[cell] == THEIRS:
                    options.append(memory.cubes[cell].bit_count())
    assert sum(options) / len(options) < 4


@pytest.mark.parametrize("level", range(len(LEVELS)))
def test_every_level_takes_a_five(level):
    for seed in range(10):
        game = opened(seed=seed)
        ready_to_match(game)
        computer = Computer(level)
        computer.start(game.round.sides[1], 2, 3, seed)
        computer.note_turn(game.round.sides[1], game.round.hand // 6, NONE)
        game.play(decide(computer.think))
        assert game.round.caller == 1


def test_easy_seldom_shortens_its_best_line():
    def longest(side):
        return max(count(side, line, symbol) for line in range(12) for symbol in range(15))

    changes = []
    for seed in range(30):
        for game, _, move in turns(EASY, seed):
            twin = game.copy()
            twin.play(move)
            changes.append(longest(twin.round.sides[1]) - longest(game.round.sides[1]))
    assert changes.count(-1) <= 1 and changes.count(1) > 20


def facing_a_known_four(cards):
    """An Expert that knows every cube, with four 7s in the far middle row. Returns the outcome."""
    game = opened(seed=2)
    now = game.round
    for cell, pose in zip((10, 11, 12, 13), poses_of(7), strict=False):
        if pose // 6 == now.hand // 6:
            pose = poses_of(7)[-1]
        other = next(c for c in range(25) if now.poses[c] // 6 == pose // 6)
        now._place(other, now.poses[cell])
        now._place(cell, pose)
    computer = Computer(EXPERT)
    computer.start(now.sides[1], *cards, 0)
    for cell in range(25):
        if now.poses[cell] != NONE:
            computer.memory.cubes[mirror(cell)] = 1 << now.poses[cell] // 6
    for cell in (11, 12, 13):
        computer.memory.filled_by[mirror(cell)] = THEIRS
    computer.note_turn(now.sides[1], now.hand // 6, NONE)
    game.play(decide(computer.think))
    holds_seven = 7 in FACES[now.hand // 6 * 6 :][:6]
    return now.caller == 0 or (holds_seven and count(now.sides[0], 2, 7) == 4 and now.locked != 14)


def test_expert_withholds_the_cube_for_a_five_unless_it_would_steal_it():
    assert not facing_a_known_four(cards=(0, 1))
    assert facing_a_known_four(cards=(7, 1))
