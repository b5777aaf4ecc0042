# Build from the top of the repository: docker build --file deploy/Dockerfile --tag radstat:0.1.0 .
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /build
COPY deploy/requirements.txt deploy/build-requirements.txt ./
RUN python3 -m venv /opt/radstat && python3 -m venv builder
RUN /opt/radstat/bin/pip install --quiet --require-hashes --only-binary :all: --requirement requirements.txt
RUN builder/bin/pip install --quiet --require-hashes --only-binary :all: --requirement build-requirements.txt
COPY pyproject.toml README.md ./
COPY client/python client/python
COPY client/web client/web
COPY examples examples
COPY docs/reference/openapi.json docs/reference/openapi.json
COPY server server
RUN builder/bin/hatchling build --target wheel
RUN /opt/radstat/bin/pip install --quiet --no-index dist/*.whl && /opt/radstat/bin/pip check
RUN /opt/radstat/bin/pip uninstall --quiet --yes pip setuptools

FROM ${BASE}
COPY --from=build /opt/radstat /opt/radstat
ENV PATH=/opt/radstat/bin:/usr/local/bin:/usr/bin:/bin
# The server refuses this address until it is given TLS and authentication.
ENV RADSTAT_LISTEN=0.0.0.0:50051
ENV RADSTAT_HEALTH_LISTEN=127.0.0.1:50052
USER 10001:10001
# The second is for the page and HTTP, with RADSTAT_HTTP_LISTEN=0.0.0.0:8443.
EXPOSE 50051 8443
HEALTHCHECK --start-period=30s CMD ["radstat", "health", "--server", "127.0.0.1:50052"]
ENTRYPOINT ["radstat"]
CMD ["serve"]
