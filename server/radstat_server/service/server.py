"""`ServerInfo` in a worker."""

from radstat.v1.server_pb2 import ServerInfoRequest, ServerInfoResponse
from radstat_server.service.binder import VERSION
from radstat_server.service.settings import Settings


def server_info(request: ServerInfoRequest, settings: Settings) -> ServerInfoResponse:
    limits = {name: value for name, value in vars(settings).items() if name.startswith("max_")}
    return ServerInfoResponse(version=VERSION, **limits)
