ARG BASE=python:3.11-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/playhall \
    && /opt/playhall/bin/pip install --no-cache-dir --constraint constraints.txt ".[redis]"

FROM ${BASE}
COPY --from=build /opt/playhall /opt/playhall
# A new volume takes its owner and mode from this folder.
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin playhall \
    && install --directory --owner playhall --group playhall --mode 700 /data
# Variables and not flags, so that they hold whatever arguments the container is given.
ENV PATH=/opt/playhall/bin:$PATH \
    PLAYHALL_HOST=0.0.0.0 \
    PLAYHALL_PORT=8765 \
    PLAYHALL_STORE=/data/hall.sqlite3
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8765
# The base image has no curl.
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s CMD ["python", "-c", "\
import http.client, os, sys; \
server = http.client.HTTPConnection('127.0.0.1', int(os.environ['PLAYHALL_PORT']), timeout=4); \
server.request('GET', '/healthz'); \
sys.exit(server.getresponse().status != 200)"]
ENTRYPOINT ["playhall"]
CMD ["serve"]
