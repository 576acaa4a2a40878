# Two servers on one PostgreSQL, behind Caddy, which balances them and gets a TLS certificate.
#
#   export DOMAIN=game.example.org POSTGRES_PASSWORD=$(openssl rand -hex 24)
#   docker compose up --build --detach
#
# Keep the password, as the database holds on to its first one. It goes into a URL, so use only
# letters and digits. With no DOMAIN, this serves https://localhost with Caddy's own certificate.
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
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      SECRET_HITLER_DATABASE: postgresql://secret_hitler:${POSTGRES_PASSWORD}@database/secret_hitler
      SECRET_HITLER_PUBLIC_URL: https://${DOMAIN:-localhost}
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
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front, outside]
    depends_on:
      server:
        condition: service_healthy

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
