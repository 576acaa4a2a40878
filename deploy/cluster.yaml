# Two servers on one PostgreSQL, behind Caddy, which balances them and gets a TLS certificate.
# coturn relays voices: open port 3478, and UDP ports 49160 to 49999.
#
#   export COMPOSE_FILE=deploy/cluster.yaml
#   export DOMAIN=game.example.org POSTGRES_PASSWORD=$(openssl rand -hex 24)
#   export TURN_SECRET=$(openssl rand -hex 24)
#   docker compose up --build --detach
#
# Keep the password, as the database holds on to its first one. It goes into a URL, so use only
# letters and digits. With no DOMAIN, this serves https://localhost with Caddy's own certificate.
#
# Behind NAT, as on most cloud machines, also give the relay both of this machine's addresses:
#
#   export TURN_NAT=203.0.113.7/10.0.0.5    # PUBLIC/PRIVATE
name: secret-hitler

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: secret_hitler
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, since the server that first sets the database up listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=secret_hitler]
      interval: 5s
      start_period: 30s

  server:
    build: ..
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      SECRET_HITLER_DATABASE: postgresql://secret_hitler:${POSTGRES_PASSWORD}@database/secret_hitler
      SECRET_HITLER_PUBLIC_URL: https://${DOMAIN:-localhost}
      SECRET_HITLER_STUN: stun:${DOMAIN:-localhost}:3478
      SECRET_HITLER_TURN: turn:${DOMAIN:-localhost}:3478,turn:${DOMAIN:-localhost}:3478?transport=tcp
      SECRET_HITLER_TURN_SECRET: ${TURN_SECRET:?choose a secret for the relay}
      SECRET_HITLER_TRUSTED_PROXIES: &front ${PROXY_SUBNET:-172.29.84.0/24}
    networks: [front, back, default]  # the last is its way out
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ../Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front, outside]
    depends_on:
      server:
        condition: service_healthy

  relay:
    image: coturn/coturn:4
    restart: unless-stopped
    # Docker forwards a range of ports one by one.
    network_mode: host
    command:
      - -n
      # The private half lets relayed players reach each other, although its network is denied.
      - ${TURN_NAT:+--external-ip=${TURN_NAT}}
      - --no-tls
      - --no-tcp-relay
      - --no-multicast-peers
      - --realm=${DOMAIN:-localhost}
      - --use-auth-secret
      - --static-auth-secret=${TURN_SECRET:?choose a secret for the relay}
      - --min-port=49160
      - --max-port=49999
      - --max-bps=16000
      - --denied-peer-ip=10.0.0.0-10.255.255.255
      - --denied-peer-ip=100.64.0.0-100.127.255.255
      - --denied-peer-ip=169.254.0.0-169.254.255.255
      - --denied-peer-ip=172.16.0.0-172.31.255.255
      - --denied-peer-ip=192.168.0.0-192.168.255.255
      - --denied-peer-ip=fc00::-febf:ffff:ffff:ffff:ffff:ffff:ffff:ffff

networks:
  outside:
    # Without IPv6 here, Docker relays IPv6 players from one address of its own, and they share its
    # limits. Before Docker Engine 27, this also needs ip6tables in daemon.json.
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${PROXY_SUBNET_V6:-fd5e:c4e7:84::/64}
  front:
    # Internal, so that the published ports arrive by the network above.
    internal: true
    # Fixed, so that the servers know whose X-Forwarded-For to believe.
    ipam:
      config:
        - subnet: *front
  back:
    internal: true

volumes:
  database:
  certificates:
