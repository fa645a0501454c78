"""An OpenAI-compatible images endpoint on loopback."""

import base64
import io
import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image


def png(colour="teal"):
    Image.new("RGB", (256, 256), colour).save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


class Images(ThreadingHTTPServer):
    """Each of `replies` is the next answer: a status and a body, or `url` or `junk`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.replies, self.downloads = [], deque(), []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def prompts(self):
        return [body["prompt"] for _, _, body in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.downloads.append(self.headers.get("authorization"))
        self._send(200, png(), "image/png")

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        server.requests.append((self.path, self.headers.get("authorization"), body))
        reply = server.replies.popleft() if server.replies else None
        made = {"b64_json": base64.b64encode(b"junk" if reply == "junk" else png()).decode()}
        made = {"url": f"{server.url}/made.png"} if reply == "url" else made
        status, answer = (
            reply if isinstance(reply, tuple) else (200, {"created": 1, "data": [made]})
        )
        self._send(status, json.dumps(answer).encode(), "application/json")

    def _send(self, status, data, kind):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)
