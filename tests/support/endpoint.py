"""The chat completions API on loopback, answered by a `Filler`, with faults to order."""

import json
import threading
import time
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.filler import Filler

SPOILT = ("cut", "junk", "refusal", "slow")
USAGE = {
    "prompt_tokens": 70,
    "completion_tokens": 7,
    "total_tokens": 77,
    "prompt_tokens_details": {"cached_tokens": 30},
}


class Endpoint(ThreadingHTTPServer):
    """Each entry of `faults` spoils one call: (status, code), or one of `SPOILT`, or None.

    Once they are used up, `weather` is asked for each call's.
    """

    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.filler, self.faults, self.requests = Filler(), deque(), []
        self.meanings, self.embedded, self.tool_calls = None, [], deque()
        self.weather, self.delay, self.retry_after = lambda request: None, 0, "7"
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        """Clients hang up on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path.endswith("/embeddings"):
            return self._embed()
        self.server.requests.append(self)
        fault = self.server.faults.popleft() if self.server.faults else self.server.weather(self)
        time.sleep(self.server.delay + 3 * (fault == "slow"))
        if isinstance(fault, tuple):
            error = {"message": "the endpoint's own words", "code": fault[1]}
            return self._send(fault[0], json.dumps({"error": error}))
        prompt = "\n".join(message["content"] or "" for message in self.body["messages"])
        if self.body.get("tools") and "tool_choice" not in self.body:
            return self._use_a_tool()
        answer = self.server.filler.answer(prompt, self._schema(prompt))
        if self.body.get("stream"):
            answer = "I'm sorry, but I can't help with that." if fault == "refusal" else answer
            return self._stream("" if fault == "junk" else answer, finish=fault != "cut")
        text = '{"half": [' if fault else json.dumps(answer)
        message = {"role": "assistant", "content": text}
        if fault == "refusal":
            message = {"role": "assistant", "content": None, "refusal": "I can't help with that."}
        elif tools := self.body.get("tools"):
            function = {"name": tools[0]["function"]["name"], "arguments": text}
            calls = [{"id": "1", "type": "function", "function": function}]
            message = {"role": "assistant", "content": None, "tool_calls": calls}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return self._send(
            200, json.dumps({"id": "1", "model": "m", "choices": [choice], "usage": USAGE})
        )

    def _use_a_tool(self):
        """The next of `tool_calls`, each a name and its arguments as JSON, or else none."""
        message = {"role": "assistant", "content": "done"}
        if self.server.tool_calls:
            name, arguments = self.server.tool_calls.popleft()
            function = {"name": name, "arguments": arguments}
            message["tool_calls"] = [
                {"id": str(len(self.server.requests)), "type": "function", "function": function}
            ]
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return self._send(
            200,
            json.dumps({"id": str(len(self.server.requests)), "model": "m", "choices": [choice]}),
        )

    def _embed(self):
        """Texts are alike if they share one of the `meanings`, each a set of words."""
        if (meanings := self.server.meanings) is None:
            return self._send(404, "{}")
        self.server.embedded += self.body["input"]
        rows = (
            [float(any(w in text for w in words)) for words in meanings]
            for text in self.body["input"]
        )
        data = [{"index": i, "embedding": row} for i, row in enumerate(rows)]
        return self._send(200, json.dumps({"data": data}))

    def _schema(self, prompt):
        wanted = self.body.get("response_format", {})
        if wanted.get("type") == "json_object":
            return json.loads(prompt.rpartition("JSON: ")[2])
        if tools := self.body.get("tools"):
            return tools[0]["function"]["parameters"] | {"title": tools[0]["function"]["name"]}
        named = wanted.get("json_schema")
        return named and named["schema"] | {"title": named["name"]}

    def _stream(self, text, finish):
        choices = [{"delta": {"content": text[i : i + 9]}} for i in range(0, len(text), 9)]
        choices += [{"delta": {}, "finish_reason": "stop"}] * finish
        chunks = [json.dumps({"id": "1", "choices": [{"index": 0} | c]}) for c in choices]
        chunks += [json.dumps({"id": "1", "choices": [], "usage": USAGE})] * finish
        self._send(200, "".join(f"data: {chunk}\n\n" for chunk in chunks), "text/event-stream")

    def _send(self, status, text, kind="application/json"):
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("retry-after", self.server.retry_after if status == 429 else "")
        self.end_headers()
        self.wfile.write(text.encode())
