"""Connect over HTTP behind the face of a gRPC channel, so that one test serves both fronts."""

import base64
import contextlib
import gzip
import http.client
import json
import queue
import select
import socket
import ssl
import struct
import threading
from concurrent.futures import Future
from dataclasses import dataclass

import grpc
from google.protobuf import descriptor_pool, json_format, message_factory
from google.rpc import status_pb2

from radstat.security import Security

ENVELOPE = struct.Struct("!BI")
_BEFORE_THE_BODY = {404: "unimplemented", 502: "unavailable", 503: "unavailable"}


def tls_context(ca, cert=None, key=None):
    context = ssl.create_default_context(cafile=ca)
    if cert:
        context.load_cert_chain(cert, key)
    return context


def _code(word):
    return grpc.StatusCode["CANCELLED" if word == "canceled" else word.upper()]


class Call(grpc.RpcError):
    """As gRPC's: the future of a call, its stream of responses, and its error."""

    def __init__(self):
        self._ended, self._responses = Future(), queue.SimpleQueue()
        self._code, self._details, self._trailers = grpc.StatusCode.OK, "", []
        self.link, self.is_cancelled, self.response = None, False, None

    def add(self, response):
        self.response = response
        self._responses.put(response)

    def end(self, error=None, request_id=None):
        self._trailers = [("x-request-id", request_id)] if request_id else []
        if error:
            self._code, self._details = _code(error["code"]), error.get("message", "")
            status = status_pb2.Status(code=self._code.value[0], message=self._details)
            for detail in error.get("details", []):
                value = base64.b64decode(detail["value"] + "==")
                status.details.add(type_url=f"type.googleapis.com/{detail['type']}", value=value)
            self._trailers.append(("grpc-status-details-bin", status.SerializeToString()))
        self._responses.put(None)
        self._ended.set_result(None)

    def cancel(self):
        """HTTP has no way but to hang up."""
        self.is_cancelled = True
        if (link := self.link) and (open_socket := link.sock):
            with contextlib.suppress(OSError):
                socket.socket.shutdown(open_socket, socket.SHUT_RDWR)

    def done(self):
        return self._ended.done()

    def code(self):
        self._ended.result()
        return self._code

    def details(self):
        self._ended.result()
        return self._details

    def trailing_metadata(self):
        self._ended.result()
        return self._trailers

    def exception(self):
        return None if self.code() is grpc.StatusCode.OK else self

    def result(self, timeout=None):
        self._ended.result(timeout)
        if self.exception():
            raise self
        return self.response

    def __iter__(self):
        return self

    def __next__(self):
        if (response := self._responses.get()) is not None:
            return response
        self._responses.put(None)
        self.result()
        raise StopIteration

    def __str__(self):
        return f"{self._code.name}: {self._details}"


class Stub:
    def __init__(self, channel, path, serialize, parse, streams):
        self._channel, self._path, self._streams = channel, path, streams
        self._serialize, self._parse = serialize or (lambda given: given), parse or bytes

    def __call__(self, *given, **options):
        call = self.future(*given, **options)
        return call if self._streams else call.result()

    def with_call(self, *given, **options):
        call = self.future(*given, **options)
        return call.result(), call

    def future(self, request, timeout=None, metadata=None, compression=None):
        body, kind = self._serialize(request), "connect+" if self._streams else ""
        headers = dict(metadata or ()) | {
            "content-type": f"application/{kind}{self._channel.codec}"
        }
        if timeout:
            headers["connect-timeout-ms"] = str(max(round(timeout * 1000), 1))
        if self._channel.codec == "json":
            body = json_format.MessageToJson(self._new("input").FromString(body)).encode()
        if compression:
            body = gzip.compress(body, 1)
            headers["connect-content-encoding" if self._streams else "content-encoding"] = "gzip"
        if self._streams:
            body = ENVELOPE.pack(bool(compression), len(body)) + body
        call = Call()
        self._channel.calls.add(call)
        threading.Thread(target=self._run, args=(call, body, headers), daemon=True).start()
        return call

    def _new(self, side):
        method = descriptor_pool.Default().FindMethodByName(self._path[1:].replace("/", "."))
        return message_factory.GetMessageClass(getattr(method, f"{side}_type"))()

    def _response(self, message):
        if self._channel.codec == "json":
            message = json_format.Parse(message, self._new("output")).SerializeToString()
        return self._parse(message)

    def _run(self, call, body, headers):
        link = call.link = self._channel.take()
        try:
            ending = self._exchange(call, link, body, headers)
            call.link = None
            self._channel.idle.append(link)
        except (OSError, http.client.HTTPException, struct.error) as error:
            link.close()
            code = "canceled" if call.is_cancelled else "unavailable"
            ending = {"code": code, "message": str(error)}, None
        except Exception as error:  # An answer that breaks the protocol.
            ending = {"code": "data_loss", "message": repr(error)}, None
        self._channel.calls.discard(call)
        call.end(*ending)

    def _exchange(self, call, link, body, headers):
        if not link.sock:
            link.connect()
        if call.is_cancelled:
            raise ConnectionAbortedError
        link.putrequest("POST", self._path)
        for name, value in (headers | {"content-length": len(body)}).items():
            link.putheader(name, value)
        link.endheaders()
        _send_until_answered(link.sock, body)
        reply = link.getresponse()
        request_id = reply.getheader("trailer-x-request-id")
        if reply.status != 200:
            said = reply.read()
            if reply.getheader("content-type", "").startswith("application/json"):
                return json.loads(said), request_id
            return {
                "code": _BEFORE_THE_BODY.get(reply.status, "unknown"),
                "message": said.decode(),
            }, None
        assert reply.getheader("content-type") == headers["content-type"]
        if not self._streams:
            call.add(self._response(reply.read()))
            return None, request_id
        while True:
            flags, size = ENVELOPE.unpack(reply.read(ENVELOPE.size))
            if flags == 2:
                ending = json.loads(reply.read())
                return ending.get("error"), ending["metadata"]["x-request-id"][0]
            call.add(self._response(reply.read(size)))


def _send_until_answered(link, body):
    """A refusal can come before the request has gone, and the server then hangs up."""
    with contextlib.suppress(ConnectionError):
        link.sendall(body)


class Channel:
    def __init__(self, address, tls=None, codec="proto"):
        self._address, self._tls, self.codec = address, tls, codec
        self.idle, self.calls = [], set()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def take(self):
        with contextlib.suppress(IndexError):
            link = self.idle.pop()
            if link.sock and select.select([link.sock], [], [], 0)[0]:  # The server has hung up.
                link.close()
            return link
        if self._tls:
            return http.client.HTTPSConnection(self._address, context=self._tls)
        return http.client.HTTPConnection(self._address)

    def close(self):
        for call in [*self.calls]:
            call.cancel()
        while self.idle:
            self.idle.pop().close()

    def unary_unary(self, path, serialize=None, parse=None):
        return Stub(self, path, serialize, parse, streams=False)

    def unary_stream(self, path, serialize=None, parse=None):
        return Stub(self, path, serialize, parse, streams=True)


@dataclass(frozen=True)
class OverHttp(Security):
    """Makes the Python client call over HTTP."""

    codec: str = "proto"

    def channel(self, address, kind=None):
        has_tls = self.tls or self.ca
        return Channel(address, has_tls and tls_context(self.ca, self.cert, self.key), self.codec)
