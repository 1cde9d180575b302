ARG BASE=docker.io/library/node:24.16.0-bookworm
FROM ${BASE}

# Cyrus depends on a mail transfer agent. The testkit's relay does that job, so the smallest one fills the place.
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      cyrus-imapd cyrus-caldav sasl2-bin libsasl2-modules dma \
 && rm -rf /var/lib/apt/lists/* \
 && for name in ctl_cyrusdb httpd imapd lmtpd; do ln -s /usr/lib/cyrus/bin/$name /usr/local/bin/cyrus-$name; done

WORKDIR /opt/testkit
COPY package.json .
COPY node_modules node_modules
COPY src src
USER 1000:1000
EXPOSE 8080 8081
ENTRYPOINT ["node", "src/pod/mail-server.ts", "cyrus"]
