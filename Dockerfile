FROM python:3.13-slim AS build
RUN python -m venv /opt/secret-hitler
WORKDIR /source
COPY . .
# The build hook fetches its own Node, which stays behind in this stage.
RUN /opt/secret-hitler/bin/pip install --no-cache-dir --constraint constraints.txt ".[llm]"

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data game \
    && install -d -o game -g game /data
COPY --from=build /opt/secret-hitler /opt/secret-hitler
# XDG_DATA_HOME puts the default SQLite database in the volume.
ENV PATH=/opt/secret-hitler/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    XDG_DATA_HOME=/data \
    SECRET_HITLER_HOST=0.0.0.0 \
    SECRET_HITLER_PORT=8000
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['SECRET_HITLER_PORT'])); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["secret-hitler"]
CMD ["serve"]
