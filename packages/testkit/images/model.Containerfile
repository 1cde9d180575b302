ARG BASE=docker.io/library/node:24.16.0-bookworm
FROM ${BASE}

WORKDIR /opt/testkit
COPY package.json .
COPY node_modules node_modules
COPY src src
USER 1000:1000
EXPOSE 8080
ENTRYPOINT ["node", "src/pod/model.ts"]
