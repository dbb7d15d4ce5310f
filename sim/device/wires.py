"""What a simulated UART is plugged into: another one in this process, or a TCP connection."""

from __future__ import annotations

import contextlib
import errno
import os
import random
import select
import socket
import time

from sim.errors import UserError

_MOST_WAITING = 256  # as the board's receive buffer, which drops what does not fit
_RETRY_S = 1.0
_STALE_S = 3.0


class Wire:
    """One end. `loss` is the part of the bytes that it drops or damages as it sends them."""

    def __init__(self, loss: float = 0, rng: random.Random | None = None) -> None:
        self.far_end: Wire | None = None  # None while the cable is out
        self._loss = loss
        self._rng = rng or random.Random(0)
        self._waiting = bytearray()

    def plug_into(self, other: Wire) -> None:
        self.far_end, other.far_end = other, self

    def waiting(self) -> bytearray:
        return self._waiting

    def consume(self, count: int) -> None:
        del self._waiting[:count]

    def arrive(self, data: bytes | bytearray) -> None:
        self._waiting += data[: _MOST_WAITING - len(self._waiting)]

    def write(self, data: bytes | bytearray) -> None:
        sent = bytearray()
        for byte in data:
            luck = self._rng.random()
            if luck >= self._loss:
                sent.append(byte)
            elif luck >= self._loss / 2:
                sent.append(byte ^ self._rng.randrange(1, 256))
        if self.far_end:
            self.far_end.arrive(sent)


class _TcpWire(Wire):
    """Never blocks once it is open. A broken connection is a pulled cable."""

    def __init__(self) -> None:
        super().__init__()
        self._connection: socket.socket | None = None
        self._heard_at = 0.0

    def waiting(self) -> bytearray:
        self._read()
        self._mend()
        return self._waiting

    def write(self, data: bytes | bytearray) -> None:
        if self._connection:
            with contextlib.suppress(OSError):  # reading notices a break
                self._connection.send(data)

    def close(self) -> None:
        self._use(None)

    def _use(self, connection: socket.socket | None) -> None:
        if self._connection:
            self._connection.close()
        self._connection = connection
        self._heard_at = time.monotonic()
        if connection:
            connection.setblocking(False)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _read(self) -> None:
        if not self._connection:
            return
        try:
            data = self._connection.recv(1 << 20)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        self._heard_at = time.monotonic()
        self.arrive(data)
        if not data:
            self._use(None)

    def _mend(self) -> None:
        raise NotImplementedError


class Listener(_TcpWire):
    def __init__(self, host: str, port: int) -> None:
        super().__init__()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._server = socket.create_server((host, port), family=family)
        except (OSError, TypeError) as error:  # the second is for a name that cannot be encoded
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise UserError(
                    f"port {port} is in use; close what uses it, or pick another"
                ) from None
            raise UserError(f"cannot listen on {host}:{port}: {error}") from None
        self._server.setblocking(False)

    def close(self) -> None:
        super().close()
        self._server.close()

    def _mend(self) -> None:
        # A newcomer cannot push out a peer that is still talking.
        if not self._connection or time.monotonic() - self._heard_at > _STALE_S:
            with contextlib.suppress(OSError):
                self._use(self._server.accept()[0])


class Caller(_TcpWire):
    def __init__(self, host: str, port: int) -> None:
        super().__init__()
        try:
            connection = socket.create_connection((host, port), timeout=5)
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None)
            reason = os.strerror(number) if number and number > 0 else error
            raise UserError(
                f"nobody answers at {host}:{port} ({reason}). "
                f"Start the other player's `cubematch --listen {port}` first."
            ) from None
        self._family, self._address = connection.family, connection.getpeername()
        self._attempt: socket.socket | None = None
        self._tried_at = 0.0
        self._use(connection)

    def close(self) -> None:
        super().close()
        if self._attempt:
            self._attempt.close()

    def _mend(self) -> None:
        attempt = self._attempt
        if attempt and select.select([], [attempt], [], 0)[1]:
            self._attempt = None
            if attempt.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
                attempt.close()
            else:
                self._use(attempt)
        elif not self._connection and time.monotonic() - self._tried_at > _RETRY_S:
            if attempt:
                attempt.close()
            self._tried_at = time.monotonic()
            self._attempt = socket.socket(self._family)
            self._attempt.setblocking(False)
            self._attempt.connect_ex(self._address)
