"""A static web host on loopback, which behaves like GitHub Pages and can be made to misbehave."""

import gzip
import threading
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar
from urllib.parse import urlsplit

from guesser.publish.site import media_type


@lru_cache(maxsize=256)
def gzipped(contents):
    return gzip.compress(contents, 6)


class Host(ThreadingHTTPServer):
    """Serves `files`. `faults` maps a part of a path to a function that answers instead."""

    request_queue_size = 128
    used_ports: ClassVar = set()  # tests share a profile, so each host must be a new origin

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        while self.server_port in self.used_ports:
            self.server_close()
            super().__init__(("127.0.0.1", 0), Handler)
        self.used_ports.add(self.server_port)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.files = {}
        self.faults = {}
        self.headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "max-age=600"}
        self.sent = []  # (path, bytes on the wire)
        self.release = threading.Event()
        self.next_part = threading.Semaphore(0)
        self.stopped = False
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def publish(self, files, under=""):
        """Put files in a folder, in place of what was there, and return its address."""
        kept = {path: data for path, data in self.files.items() if not path.startswith(under)}
        self.files = kept | {under + path: data for path, data in files.items()}
        return self.url + under

    def page(self, html, name="page.html"):
        self.files[name] = html.encode()
        return self.url + name

    def stop(self):
        if not self.stopped:
            self.stopped = True
            self.release.set()
            self.shutdown()
            self.server_close()

    def handle_error(self, request, client_address):
        """Browsers hang up whenever they like."""


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if self.server.stopped:  # on a connection that was kept alive
            self.close_connection = True
            return
        path = urlsplit(self.path).path[1:]
        self.file = path + "index.html" if not path or path.endswith("/") else path
        contents = self.server.files.get(self.file)
        answer = next((f for part, f in self.server.faults.items() if part in self.file), whole)
        with suppress(ConnectionError):
            (missing if contents is None else answer)(self, contents)

    def begin(self, contents, kind=None):
        """Send the headers, and return the body to go with them."""
        self.send_response(200)
        self.send_header("Content-Type", kind or media_type(self.file))
        if not self.file.endswith((".zip", ".png")):
            contents = gzipped(contents)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(contents)))
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.server.sent.append((self.file, len(contents)))
        return contents

    def log_message(self, *_):
        pass


def whole(request, contents):
    request.wfile.write(request.begin(contents))


def missing(request, _contents):
    request.send_error(404)


def wrong_type(request, contents):
    request.wfile.write(request.begin(contents, "text/plain"))


def half_a_file(request, contents):
    whole(request, contents[: len(contents) // 2])


def a_web_page(request, _contents):
    request.wfile.write(request.begin(b"<!doctype html><h1>Sign in</h1>", "text/html"))


def garbled(request, contents):
    whole(request, contents[:-1000] + bytes(1000))


def cut_off(request, contents):
    body = request.begin(contents)
    request.wfile.write(body[: len(body) // 2])
    request.close_connection = True


def held(request, contents):
    """Send half, and the rest when the test says so."""
    body = request.begin(contents)
    request.wfile.write(body[: len(body) // 2])
    request.server.release.wait(120)
    request.wfile.write(body[len(body) // 2 :])


def trickle(request, contents):
    """Send a file in five parts, each when the test says so."""
    body = request.begin(contents)
    step = len(body) // 5 + 1
    for start in range(0, len(body), step):
        request.server.next_part.acquire(timeout=120)
        request.wfile.write(body[start : start + step])
