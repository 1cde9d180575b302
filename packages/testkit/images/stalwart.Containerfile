ARG BASE=docker.io/library/node:24.16.0-bookworm
ARG STALWART=docker.io/stalwartlabs/stalwart:v0.16.10-alpine
FROM ${STALWART} AS stalwart
FROM ${BASE}

# The official program carries a file capability for low ports, with which a restricted pod could not start it.
# A plain copy drops that.
COPY --from=stalwart /usr/local/bin/stalwart /tmp/stalwart
RUN cp /tmp/stalwart /usr/local/bin/stalwart && rm /tmp/stalwart

WORKDIR /opt/testkit
COPY package.json .
COPY node_modules node_modules
COPY src src
USER 1000:1000
EXPOSE 8080 8081
ENTRYPOINT ["node", "src/pod/mail-server.ts", "stalwart"]
