import copy
import random

import pytest

from engine.computer import Computer, adviser
from engine.cubes import FACES, NONE, count, mirror
from engine.game import FIVE_MINUTE, PUSHING, STANDARD, Game
from engine.memory import THEIRS
from engine.table import LEVELS, Table
from sim.thinking import decide
from tests.rigging import change_secrets, opened, poses_of, ready_to_match

EASY, EXPERT = LEVELS.index("easy"), LEVELS.index("expert")


def turns(level, seed, kind=STANDARD):
    """Plays a round against the hints. Yields the game and table before each computer turn."""
    game = Game(kind, seed)
    table = Table(game, level)
    table.play(0)
    while game.phase() == PUSHING:
        if game.round.turn:
            yield game, table
            table.play(decide(table.think))
        else:
            table.play(decide(adviser(table.views[0]).think))


def twin_of(table):
    weights = table._computer._weights
    return copy.deepcopy(table, {id(weights): weights})


@pytest.mark.parametrize("level", range(len(LEVELS)))
@pytest.mark.parametrize("kind", [STANDARD, FIVE_MINUTE])
def test_no_change_to_the_hidden_state_changes_its_move(level, kind):
    """The secrets change before the person's push, so nothing can have been read earlier either."""
    rng, compared = random.Random(level), 0
    for seed in range(5):
        for game, table in turns(level, seed, kind):
            honest = twin_of(table)
            honest.play(decide(honest.think))
            if honest.views[0].phase != PUSHING:
                break
            push = decide(adviser(honest.views[0]).think)
            altered = twin_of(honest)
            # The cube that falls out is about to be seen, so it stays.
            change_secrets(altered._game, 1, rng, keep=(mirror(push // 6),))
            for twin in (honest, altered):
                twin.play(push)
            if honest.views[1].phase == altered.views[1].phase == PUSHING:
                assert vars(honest.views[1]) == vars(altered.views[1])
                assert decide(honest.think) == decide(altered.think), game.seed
                compared += 1
    assert compared > 10


def test_in_the_five_minute_game_it_is_not_told_its_cards():
    _, table = next(turns(EXPERT, 1, FIVE_MINUTE))
    assert table._computer._cards == 0


def test_its_memory_never_rules_out_the_truth_and_does_narrow_it_down():
    options = []
    for seed in range(8):
        for game, table in turns(EXPERT, seed):
            memory = table._computer.memory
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
        for game, table in turns(EASY, seed):
            twin = twin_of(table)
            twin.play(decide(twin.think))
            changes.append(longest(twin.views[1].side) - longest(game.round.sides[1]))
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
