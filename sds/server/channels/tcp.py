"""Plain TCP ports. Their protocols carry no token, so only listed machines may connect."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from ipaddress import ip_address

from sds.server.guard import EXPECTED, as_refusal
from sds.server.service import Service
from sds.server.settings import LARGEST_MESSAGE, Refusal

Handler = Callable[[Service, asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]
MOST_CONNECTIONS = 256


@asynccontextmanager
async def listening(service: Service, port: socket.socket, handle: Handler) -> AsyncIterator[None]:
    connections: set[asyncio.Task[None]] = set()

    async def attend(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            _admit(service, writer.get_extra_info("peername")[0], len(connections))
            await handle(service, reader, writer)
        except EXPECTED as error:
            as_refusal(error)
        except (OSError, EOFError):  # it has gone, or fallen silent
            pass
        finally:
            writer.close()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connections.add(task := asyncio.create_task(attend(reader, writer)))
        task.add_done_callback(connections.discard)

    server = await asyncio.start_server(accept, sock=port, limit=LARGEST_MESSAGE)
    try:
        yield
    finally:
        server.close()
        for task in connections:
            task.cancel()
        await asyncio.gather(*connections, return_exceptions=True)


def _admit(service: Service, client: str, connections: int) -> None:
    address, peers = ip_address(client), service.settings.peers
    if not (any(address in peer for peer in peers) if peers else address.is_loopback):
        raise Refusal(403, "this machine may not connect")
    if connections > MOST_CONNECTIONS:
        raise Refusal(503, "there are too many connections")
    service.rate.check(client)
