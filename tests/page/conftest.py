import json

import pytest

from radstat import contract
from radstat.v1.page_pb2 import NamedFile


@pytest.fixture(scope="session")
def ask(client):
    """Calls an RPC of the page. Keys go as JSON, and files as a dict of their bytes."""

    def ask(name, files=None, /, **fields):
        rpc = contract.all_rpcs()[name]
        for key in fields.keys() & {"table", "study"}:
            if not isinstance(fields[key], str):
                fields[key] = json.dumps(fields[key])
        if files:
            fields["files"] = [NamedFile(name=key, content=x) for key, x in files.items()]
        return client.send(rpc, rpc.request_class(**fields).SerializeToString(), None)

    return ask
