"""One end of a linked game. Both ends hold the whole game, and each checks the other's moves."""

from __future__ import annotations

from engine import checksum
from engine.cubes import CELLS, NONE
from engine.game import FINISHED, NEW_DEAL, OFFERING, PLAY_ON, PUSHING, REMATCH, Game
from engine.link.channel import OUT_OF_STEP, PLAY, Channel
from engine.rng import Rng
from engine.round import IllegalMove
from engine.save import GAME_SIZE, pack_game
from engine.table import Table


class LinkedGame:
    """A message is a move or a vote, with a fingerprint of the sender's game above it."""

    def __init__(self) -> None:
        self.channel = Channel()
        self.table: Table | None = None
        self.seat = 0
        self.vote = NONE  # mine, until the other end's has come

    def host(self, game: Game) -> None:
        """Propose a game, with this end in seat 0."""
        self.table = Table(game)
        self.seat = 0
        self._pack()
        self.channel.offer(checksum.of(self.channel.snapshot, 0, GAME_SIZE))

    def ready(self) -> bool:
        return self.channel.state == PLAY and self.channel.heard

    def update(self) -> None:
        """Call after each batch of received bytes."""
        channel = self.channel
        if channel.delivered:
            from engine.restore import unpack_game

            channel.delivered = False
            self.seat = channel.snapshot[GAME_SIZE] & 1
            try:
                self.table = Table(unpack_game(bytes(channel.snapshot[:GAME_SIZE])))
            except ValueError:
                channel.end(OUT_OF_STEP)
        if channel.peer_restarted and channel.state == PLAY:
            self.advance()  # its last push may still wait here
            self.vote = NONE  # it has forgotten that too, so both are asked again
            self._pack()
            if channel.state == PLAY:
                channel.offer_again()
        if self.table and channel.inbox >= 0:
            view = self.table.views[self.seat]
            if view.phase == PUSHING and view.turn == self.seat:
                channel.end(OUT_OF_STEP)

    def note_move(self, move: int) -> None:
        """Tell the other end of a push. After a match each end deals when its player is ready."""
        if move < NEW_DEAL:
            self.channel.send(self._fingerprint() << 8 | move)

    def cast_vote(self, vote: int) -> None:
        """While the other end rejoins a vote would be lost, so it is left to be asked again."""
        if self.channel.state == PLAY:
            self.vote = vote
            self.channel.send(self._fingerprint() << 8 | vote)

    def advance(self) -> bool:
        """Apply the other end's next message, if this end has got that far. True if it did."""
        channel = self.channel
        table = self.table
        if not table or channel.inbox < 0 or channel.state != PLAY:
            return False
        view = table.views[self.seat]
        move = channel.inbox & 255
        if view.phase == PUSHING and view.turn != self.seat:
            try:
                table.play(move)
                sound = channel.inbox >> 8 == self._fingerprint()
            except IllegalMove:
                sound = False
        elif self.vote != NONE:
            sound = channel.inbox >> 8 == self._fingerprint() and self._settle(table, move)
        else:
            return False
        if sound:
            channel.accept()
        else:
            channel.end(OUT_OF_STEP)
        return sound

    def _settle(self, table: Table, theirs: int) -> bool:
        mine = self.vote
        self.vote = NONE
        game = table._game
        if game.phase() == OFFERING and NEW_DEAL <= theirs <= PLAY_ON:
            table.play(mine if mine == theirs else PLAY_ON)
            return True
        if game.phase() == FINISHED and theirs == REMATCH:
            rng = Rng(game.seed, 256)  # a stream that no round uses
            self.table = Table(Game(game.kind, rng.below(16384) << 14 | rng.below(16384)))
            return True
        return False

    def _pack(self) -> None:
        """A snapshot is the packed game, and then the receiver's seat."""
        assert self.table
        self.channel.snapshot[:GAME_SIZE] = pack_game(self.table._game)
        self.channel.snapshot[GAME_SIZE] = 1 - self.seat

    def _fingerprint(self) -> int:
        assert self.table
        game = self.table._game
        crc = checksum.of(game.round.poses, 0, CELLS) ^ checksum.of(game.round.cards, 0, 4)
        crc = checksum.add(checksum.add(crc, game.scores[0]), game.scores[1])
        return checksum.add(checksum.add(crc, game.until_offer), game.kind)
