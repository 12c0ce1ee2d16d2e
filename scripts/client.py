"""A server of its own for a benchmark, and the least HTTP and WebSocket client that will drive it.

The client shares the server's cores, so it does as little as it can.
"""

import asyncio
import contextlib
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path


class Server:
    def __init__(self, process, folder):
        self.process, self.folder = process, Path(folder)
        self.port = int(process.stdout.readline().rsplit(":", 1)[1])

    def cpu(self):
        """Seconds so far."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    async def connect(self, first_line=None, headers=""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=1 << 20)
        if first_line:
            writer.write(f"{first_line} HTTP/1.1\r\nhost: 127.0.0.1\r\n{headers}\r\n".encode())
        return reader, writer


@contextlib.contextmanager
def serving(tinwar, parent):
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        command = [tinwar, "serve", "--port=0", "--no-open", "--data-dir", folder]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as process:
            try:
                yield Server(process, folder)
            finally:
                process.kill()


class Screen:
    """A seat's socket, and the latest update on it."""

    HANDSHAKE = (
        "upgrade: websocket\r\nconnection: upgrade\r\nsec-websocket-version: 13\r\n"
        "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    )

    async def open(self, server, token):
        self.route, self.text, self.news = f"/seats/{token}", None, asyncio.Event()
        while True:
            reader, self.writer = await server.connect(f"GET /api/v1{self.route}/live", self.HANDSHAKE)
            if (await reader.readuntil(b"\r\n\r\n"))[9:12] != b"429":
                break
            self.writer.close()
            await asyncio.sleep(0.1)
        self.listening = asyncio.create_task(self.listen(reader))
        await self.news.wait()
        return self

    async def listen(self, reader):
        while True:
            kind, length = await reader.readexactly(2)
            if length >= 126:
                length = int.from_bytes(await reader.readexactly(2 if length == 126 else 8))
            text = await reader.readexactly(length)
            if kind == 0x89:
                self.writer.write(b"\x8a\x80\0\0\0\0")
            else:
                self.text, self.heard_at = text, time.perf_counter()
                self.news.set()

    def close(self):
        self.listening.cancel()
        self.writer.close()


class Game:
    """Two people, each at a screen of his own."""

    async def start(self, server, sample, **options):
        self.reader, self.writer = await server.connect()
        scenario = {"type": "file", "name": sample.name, "text": sample.read_text()}
        card = await self.send("/games", {"scenario": scenario, "commanders": ["person"] * 2, **options})
        self.screens = [await Screen().open(server, seat["token"]) for seat in card["seats"][:2]]
        # The first screen is told that the second has come.
        while json.loads(self.screens[0].text)["attendance"]["sides"][1]["devices"] == 0:
            self.screens[0].news.clear()
            await self.screens[0].news.wait()
        self.side = self.actions = 0
        return self

    async def send(self, route, body=None):
        """`self.took` is the seconds that it took. Any refusal but for speed ends the benchmark."""
        method, body = ("POST", json.dumps(body).encode()) if body else ("GET", b"")
        head = f"{method} /api/v1{route} HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-type: application/json\r\n"
        while True:
            self.sent_at = time.perf_counter()
            self.writer.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)
            answer = await self.reader.readuntil(b"\r\n\r\n")
            length = answer.partition(b"content-length: ")[2].partition(b"\r")[0]
            text = await self.reader.readexactly(int(length or 0))
            self.took = time.perf_counter() - self.sent_at
            if answer[9:12] != b"429":
                break
            await asyncio.sleep(0.1)
        if answer[9:11] != b"20":
            raise RuntimeError(f"{route}: {text.decode()}")
        return json.loads(text or "null")

    def update(self):
        """That of a side which has a prompt. There is none once the game is over."""
        update = json.loads(self.screens[self.side].text)
        if not update["prompts"] and update["waiting"]:
            self.side = update["waiting"][0]
            update = json.loads(self.screens[self.side].text)
        return update if update["prompts"] else None

    async def act(self, asked, offer="hint"):
        """Gives the time at which the later of the two screens had its update."""
        for screen in self.screens:
            screen.news.clear()
        self.actions += 1
        action = {"id": str(self.actions), "side": self.side, "prompt": asked["id"]}
        route = self.screens[self.side].route
        await self.send(f"{route}/actions", {**action, "answer": {"offer": offer}})
        for screen in self.screens:
            await screen.news.wait()
        return max(screen.heard_at for screen in self.screens)

    def close(self):
        for connection in [self.writer, *self.screens]:
            connection.close()
