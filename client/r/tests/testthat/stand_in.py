"""Ends each call to PAdjust with the next STATUS or STATUS:REQUEST_ID on the command line.

STOP ends a call well, but only after the server has begun to stop.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import grpc

from radstat import contract

RPC = contract.rpcs()["PAdjust"]
endings = iter(sys.argv[1:])


def answer(_, context):
    status, _, request_id = next(endings).partition(":")
    if status == "STOP":
        server.stop(60)
        time.sleep(0.5)
        status = "OK"
    if request_id:
        context.set_trailing_metadata([("x-request-id", request_id)])
    context.set_code(grpc.StatusCode[status])
    context.set_details("Told to.")
    return RPC.response_class(info={"n": 1}, p=[0.5]).SerializeToString()


methods = {RPC.name: grpc.unary_unary_rpc_method_handler(answer)}
handler = grpc.method_handlers_generic_handler(RPC.service, methods)
server = grpc.server(ThreadPoolExecutor(1), [handler])
port = server.add_insecure_port("127.0.0.1:0")
server.start()
print(f"127.0.0.1:{port}", flush=True)
server.wait_for_termination()
