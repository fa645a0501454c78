"""A search service and a few pages, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Site(ThreadingHTTPServer):
    """`pages` holds a status, headers and a body for each path. With no `results`, search fails."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.results, self.pages, self.queries, self.visits = None, {}, [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def url(self, path="", host="127.0.0.1"):
        return f"http://{host}:{self.server_port}{path}"

    def handle_error(self, *_):
        """Clients hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.queries.append(body["query"])
        works = self.server.results is not None and self.headers["authorization"] == "Bearer key"
        found = json.dumps({"results": self.server.results}).encode()
        self._send(200 if works else 500, {"content-type": "application/json"}, found)

    def do_GET(self):
        self.server.visits.append((self.headers["host"].partition(":")[0], self.path))
        self._send(*self.server.pages[self.path])

    def _send(self, status, headers, body):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
