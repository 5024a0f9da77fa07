# Any image with Python 3.11 to 3.14, and its venv module, will do.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN python3 -m venv /opt/turnwarden \
    && /opt/turnwarden/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM ${BASE}
COPY --from=build /opt/turnwarden /opt/turnwarden
RUN install -d -o 10001 -g 10001 -m 700 /data
ENV PATH=/opt/turnwarden/bin:$PATH TURNWARDEN_DATA=/data PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=20s --start-period=2m --retries=3 CMD ["turnwarden", "doctor", "--quick"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["turnwarden"]
CMD ["run"]
